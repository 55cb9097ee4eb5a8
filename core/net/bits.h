// Numbers of any width in a string of bits. The writer and the reader have the same calls, so a layout is written once.
#pragma once

#include "core/base/bytes.h"

#include <bit>
#include <concepts>

namespace botscope {

/// The length of a number in the Exp-Golomb code of that order.
constexpr std::size_t golombLength(std::uint64_t value, unsigned order) {
    return 2 * static_cast<std::size_t>(std::bit_width((value >> order) + 1)) - 1 + order;
}

/// Fills each byte from its highest bit.
class BitWriter {
public:
    static constexpr bool writing = true;

    void flag(bool value) {
        if (position_ % 8 == 0) {
            bytes_ += '\0';
        }
        bytes_.back() = static_cast<char>(bytes_.back() | (value ? 0x80U >> position_ % 8 : 0U));
        ++position_;
    }

    void fixed(auto value, unsigned width) {
        while (width-- > 0) {
            flag((static_cast<std::uint64_t>(value) >> width & 1U) != 0);
        }
    }

    /// From 0 to `most`.
    void count(auto value, std::uint64_t /*most*/, unsigned order = 0) {
        const std::uint64_t shifted = static_cast<std::uint64_t>(value) + (std::uint64_t{1} << order);
        const auto width = static_cast<unsigned>(std::bit_width(shifted));
        fixed(0, width - 1 - order);
        fixed(shifted, width);
    }

    /// From `least` to `most`, as its difference from `before`.
    void change(std::integral auto value, std::int64_t before, std::int64_t /*least*/, std::int64_t /*most*/,
                unsigned order = 0) {
        count(zigzag(value - before), 0, order);
    }

    std::size_t position() const { return position_; }
    Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
    std::size_t position_ = 0;
};

/// A read past the end or out of range gives the least value and marks the reader as failed.
class BitReader {
public:
    static constexpr bool writing = false;

    explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

    void flag(bool& value) { value = take(1) != 0; }

    template <class T>
    void fixed(T& value, unsigned width) {
        value = static_cast<T>(take(width));
    }

    template <class T>
    void count(T& value, std::uint64_t most, unsigned order = 0) {
        constexpr unsigned widest = 60;
        unsigned width = order;
        while (!failed_ && take(1) == 0) {
            failed_ = failed_ || ++width > widest;
        }
        const std::uint64_t number =
            failed_ ? 0 : (std::uint64_t{1} << width | take(width)) - (std::uint64_t{1} << order);
        failed_ = failed_ || number > most;
        value = static_cast<T>(failed_ ? 0 : number);
    }

    template <std::integral T>
    void change(T& value, std::int64_t before, std::int64_t least, std::int64_t most, unsigned order = 0) {
        std::uint64_t code = 0;
        count(code, ~std::uint64_t{0}, order);
        const std::int64_t number = before + unzigzag(code);
        failed_ = failed_ || number < least || number > most;
        value = static_cast<T>(failed_ ? least : number);
    }

    void markFailed() { failed_ = true; }
    bool failed() const { return failed_; }
    std::size_t position() const { return position_; }
    std::size_t remaining() const { return 8 * bytes_.size() - position_; }

private:
    std::uint64_t take(unsigned width) {
        failed_ = failed_ || width > remaining();
        std::uint64_t value = 0;
        for (; !failed_ && width > 0; --width, ++position_) {
            value = value << 1U | (static_cast<unsigned char>(bytes_[position_ / 8]) >> (7 - position_ % 8) & 1U);
        }
        return value;
    }

    std::string_view bytes_;
    std::size_t position_ = 0;
    bool failed_ = false;
};

} // namespace botscope
