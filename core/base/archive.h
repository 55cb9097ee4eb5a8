// Writes and reads state field by field, so that its bytes never depend on a compiler's memory layout.
//
// A type takes part by listing its fields once, for both directions:
//     static void fields(auto& self, auto& archive) { archive(self.a, self.b); }
#pragma once

#include "core/base/bytes.h"

#include <ranges>
#include <type_traits>

namespace botscope {

class ArchiveWriter {
public:
    void operator()(const auto&... values) { (write(values), ...); }
    Bytes take() { return out_.take(); }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            out_.real(value);
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            out_.varint(zigzag(static_cast<std::int64_t>(value)));
        } else if constexpr (std::ranges::sized_range<T>) {
            out_.varint(std::ranges::size(value));
            for (const auto& element : value) {
                write(element);
            }
        } else {
            T::fields(value, *this);
        }
    }

    ByteWriter out_;
};

class ArchiveReader {
public:
    explicit ArchiveReader(std::string_view bytes) : in_(bytes) {}

    void operator()(auto&... values) { (read(values), ...); }
    bool failed() const { return in_.failed(); }
    /// Whether every read succeeded and nothing is left over.
    bool complete() const { return !in_.failed() && in_.remaining() == 0; }

private:
    template <class T>
    void read(T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            value = in_.real();
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            value = static_cast<T>(unzigzag(in_.varint()));
        } else if constexpr (std::ranges::sized_range<T>) {
            readRange(value);
        } else {
            T::fields(value, *this);
        }
    }

    template <class Range>
    void readRange(Range& range) {
        const std::uint64_t count = in_.varint();
        if constexpr (requires { range.resize(0); }) {
            // Each element takes a byte at least, which bounds what a damaged count can allocate.
            range.resize(count <= in_.remaining() ? count : 0);
        }
        if (count != std::ranges::size(range)) {
            in_.markFailed();
            return;
        }
        for (auto& element : range) {
            read(element);
        }
    }

    ByteReader in_;
};

/// Copies what `fields` lists, and leaves the rest as it is.
template <class T>
void copyFields(const T& from, T& to) {
    ArchiveWriter writer;
    writer(from);
    const Bytes bytes = writer.take();
    ArchiveReader reader(bytes);
    reader(to);
}

} // namespace botscope
