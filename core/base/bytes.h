// Little-endian and variable-length numbers in byte strings.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace botscope {

using Bytes = std::string;

class ByteWriter {
public:
    void fixed(std::unsigned_integral auto value) {
        for (std::size_t i = 0; i < sizeof value; ++i) {
            bytes_ += static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * i));
        }
    }
    void real(double value) { fixed(std::bit_cast<std::uint64_t>(value)); }
    /// Seven bits a byte, the low ones first.
    void varint(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            bytes_ += static_cast<char>(value | 0x80U);
        }
        bytes_ += static_cast<char>(value);
    }
    void raw(std::string_view bytes) { bytes_ += bytes; }
    /// The length, then the bytes.
    void block(std::string_view bytes) {
        varint(bytes.size());
        raw(bytes);
    }

    const Bytes& bytes() const { return bytes_; }
    Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

/// Reading past the end gives zeros and marks the reader as failed, so a caller checks once, after a run of reads.
class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    template <std::unsigned_integral T>
    T fixed() {
        std::uint64_t value = 0;
        const std::string_view bytes = raw(sizeof(T));
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        }
        return static_cast<T>(value);
    }
    double real() { return std::bit_cast<double>(fixed<std::uint64_t>()); }
    std::uint64_t varint() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64 && offset_ < bytes_.size(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes_[offset_++]);
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        failed_ = true;
        return 0;
    }
    std::string_view raw(std::uint64_t count) {
        if (count > remaining()) {
            failed_ = true;
            return {};
        }
        offset_ += count;
        return bytes_.substr(offset_ - count, count);
    }
    std::string_view block() { return raw(varint()); }

    void markFailed() { failed_ = true; }
    bool failed() const { return failed_; }
    std::size_t offset() const { return offset_; }
    std::size_t remaining() const { return bytes_.size() - offset_; }

private:
    std::string_view bytes_;
    std::size_t offset_ = 0;
    bool failed_ = false;
};

/// Interleaves the signs, so that small differences of either sign become small numbers.
constexpr std::uint64_t zigzag(std::int64_t value) {
    return static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? ~std::uint64_t{0} : 0);
}

constexpr std::int64_t unzigzag(std::uint64_t value) {
    return static_cast<std::int64_t>(value >> 1U ^ (0 - (value & 1U)));
}

} // namespace botscope
