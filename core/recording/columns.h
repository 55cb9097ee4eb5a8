// Lossless columns of numbers, each stored as its difference from a prediction.
//
// A column is a series of varint tokens: an odd one is a run of unchanged values, an even one the code of a change.
// An empty column has no change at all.
// The writer and the reader have the same members, so that one function can describe a layout for both.
#pragma once

#include "core/base/bytes.h"
#include "core/geometry/vec2.h"

#include <vector>

namespace botscope {

namespace column_code {

/// Eight bytes follow: a number that is no multiple of the column's step.
constexpr std::uint64_t raw = 1;
/// Added to the zigzag of a difference in steps.
constexpr std::uint64_t firstDifference = 2;

inline bool sameBits(double a, double b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

/// The nearest whole number of steps; 0 for what is too large for that.
inline std::int64_t inSteps(double value, double steps) {
    constexpr double largest = 0x1p50;
    const double scaled = value * steps;
    return std::abs(scaled) < largest ? static_cast<std::int64_t>(nearestWhole(scaled)) : 0;
}

} // namespace column_code

class ColumnWriter {
public:
    static constexpr bool writing = true;

    explicit ColumnWriter(std::size_t count) : columns_(count) {}

    /// For differences that fit into 62 bits.
    void integer(std::size_t column, const std::uint64_t& value, std::uint64_t before) {
        columns_[column].put(zigzag(static_cast<std::int64_t>(value - before)));
    }

    /// For hashes and the like, whose differences mean nothing.
    void bits(std::size_t column, const std::uint64_t& value, std::uint64_t before) {
        columns_[column].put(value == before ? 0 : column_code::raw);
        if (value != before) {
            columns_[column].out.fixed(value);
        }
    }

    void block(std::size_t column, std::string_view bytes) {
        columns_[column].put(bytes.size());
        columns_[column].out.raw(bytes);
    }

    /// Any number comes back exactly. Multiples of 1 / `steps` take the fewest bytes.
    void number(std::size_t column, const double& value, double before, double steps) {
        using namespace column_code;
        if (sameBits(value, before)) {
            columns_[column].put(0);
        } else if (const std::int64_t whole = inSteps(value, steps);
                   sameBits(static_cast<double>(whole) / steps, value)) {
            columns_[column].put(firstDifference + zigzag(whole - inSteps(before, steps)));
        } else {
            columns_[column].put(raw);
            columns_[column].out.real(value);
        }
    }

    /// The empty columns at the end are left out.
    Bytes finish() {
        while (!columns_.empty() && columns_.back().out.bytes().empty()) {
            columns_.pop_back();
        }
        ByteWriter all;
        all.varint(columns_.size());
        for (Column& column : columns_) {
            if (!column.out.bytes().empty()) {
                column.endRun();
            }
            all.block(column.out.bytes());
        }
        return all.take();
    }

private:
    struct Column {
        ByteWriter out;
        std::uint64_t unchanged = 0;

        void put(std::uint64_t code) {
            if (code == 0) {
                ++unchanged;
                return;
            }
            endRun();
            out.varint(code << 1U);
        }

        void endRun() {
            if (unchanged > 0) {
                out.varint(unchanged << 1U | 1U);
            }
            unchanged = 0;
        }
    };

    std::vector<Column> columns_;
};

class ColumnReader {
public:
    static constexpr bool writing = false;

    /// The bytes must outlive it. Columns past `count` are skipped, and those that the bytes lack are empty.
    ColumnReader(std::string_view bytes, std::size_t count) : columns_(count) {
        ByteReader all(bytes);
        const std::uint64_t stored = all.varint();
        for (std::size_t i = 0; i < std::min<std::uint64_t>(stored, count); ++i) {
            if (const std::string_view column = all.block(); !column.empty()) {
                columns_[i] = {ByteReader(column), 0};
            }
        }
        failed_ = all.failed();
    }

    void integer(std::size_t column, std::uint64_t& value, std::uint64_t before) {
        // Unsigned, so that a damaged difference wraps around.
        value = before + static_cast<std::uint64_t>(unzigzag(columns_[column].get()));
    }

    void bits(std::size_t column, std::uint64_t& value, std::uint64_t before) {
        value = columns_[column].get() == 0 ? before : columns_[column].in.fixed<std::uint64_t>();
    }

    std::string_view block(std::size_t column) { return columns_[column].in.raw(columns_[column].get()); }

    void number(std::size_t column, double& value, double before, double steps) {
        using namespace column_code;
        const std::uint64_t code = columns_[column].get();
        if (code == 0) {
            value = before;
        } else if (code == raw) {
            value = columns_[column].in.real();
        } else {
            value = static_cast<double>(inSteps(before, steps) + unzigzag(code - firstDifference)) / steps;
        }
    }

    bool failed() const {
        return failed_ || std::ranges::any_of(columns_, [](const Column& column) { return column.in.failed(); });
    }

private:
    struct Column {
        ByteReader in;
        std::uint64_t unchanged = std::numeric_limits<std::uint64_t>::max();

        std::uint64_t get() {
            if (unchanged == 0) {
                const std::uint64_t token = in.varint();
                if (token % 2 == 0) {
                    return token >> 1U;
                }
                unchanged = token >> 1U;
            }
            --unchanged;
            return 0;
        }
    };

    std::vector<Column> columns_;
    bool failed_ = false;
};

/// A few bytes can describe a huge frame, so what a chunk may unfold into is limited.
class Budget {
public:
    explicit Budget(std::size_t bytes) : left_(bytes) {}

    /// Gives `count`, or 0 from the first time that the elements do not fit.
    std::size_t afford(std::uint64_t count, std::size_t bytesEach) {
        if (exceeded_ || count > left_ / bytesEach) {
            exceeded_ = true;
            return 0;
        }
        left_ -= count * bytesEach;
        return count;
    }
    bool exceeded() const { return exceeded_; }

private:
    std::size_t left_;
    bool exceeded_ = false;
};

} // namespace botscope
