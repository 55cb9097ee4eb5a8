// Lossless columns of numbers, each stored as its difference from a prediction.
//
// A column is a series of varint tokens: an odd one is a run of unchanged values, an even one the code of a change.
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

    template <class T>
    void integer(std::size_t column, const T& value, const T& before) {
        columns_[column].put(zigzag(static_cast<std::int64_t>(value) - static_cast<std::int64_t>(before)));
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

    Bytes finish() {
        ByteWriter all;
        all.varint(columns_.size());
        for (Column& column : columns_) {
            column.endRun();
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

    /// The bytes must outlive it.
    ColumnReader(std::string_view bytes, std::size_t count) : columns_(count) {
        ByteReader all(bytes);
        failed_ = all.varint() != count;
        for (Column& column : columns_) {
            column.in = ByteReader(all.block());
        }
        failed_ = failed_ || all.failed();
    }

    template <class T>
    void integer(std::size_t column, T& value, const T& before) {
        // Unsigned, so that a damaged difference wraps around.
        value = static_cast<T>(static_cast<std::uint64_t>(before) + unzigzag(columns_[column].get()));
    }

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

    /// Whether a column has nothing more to give.
    bool spent(std::size_t column) const {
        return columns_[column].unchanged == 0 && columns_[column].in.remaining() == 0;
    }

    bool failed() const {
        return failed_ || std::ranges::any_of(columns_, [](const Column& column) { return column.in.failed(); });
    }

private:
    struct Column {
        ByteReader in;
        std::uint64_t unchanged = 0;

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

} // namespace botscope
