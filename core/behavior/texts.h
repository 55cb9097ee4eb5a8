// Texts of any length, for flat values to refer to.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace botscope {

constexpr std::uint64_t hashOfNoLetters = 0xCBF29CE484222325U;

/// FNV-1a. Given the hash of one text, it gives that of the two joined.
constexpr std::uint64_t hashOfLetters(std::string_view letters, std::uint64_t hash = hashOfNoLetters) {
    for (const char letter : letters) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    }
    return hash;
}

/// Stands for a text, and is the same for the same letters in every frame and run. It holds a text of up to seven
/// bytes itself, and refers to a longer one by its hash. The default is the empty text.
struct TextKey {
    static constexpr std::uint64_t hashMark = std::uint64_t{1} << 63U;

    std::uint64_t value = 0;

    static constexpr TextKey ofHash(std::uint64_t hash) { return {hash | hashMark}; }
    constexpr bool isHash() const { return (value & hashMark) != 0; }
    constexpr bool empty() const { return value == 0; }
    constexpr auto operator<=>(const TextKey&) const = default;
};

/// The letters of the texts that are known only by their hashes.
class Texts {
public:
    struct Entry {
        TextKey key;
        std::string letters;

        bool operator==(const Entry&) const = default;
    };

    Texts() = default;
    /// Their keys must ascend.
    explicit Texts(std::vector<Entry> entries) : entries_(std::move(entries)) {}

    /// From entries in any order, which may repeat. Null if there are none.
    static std::shared_ptr<const Texts> gather(std::vector<Entry> entries);

    /// Stores the letters if the key cannot hold them.
    TextKey add(std::string_view letters);
    /// Stores the letters under their hash, however short they are.
    void addByHash(std::string_view letters);
    /// Adds that text of `from`, if it has one.
    void copy(const Texts& from, TextKey key);

    /// Null if it is not stored.
    const std::string* find(TextKey key) const;
    /// Empty for a hash that is not stored.
    std::string lettersOf(TextKey key) const;

    /// In the order of their keys.
    std::span<const Entry> entries() const { return entries_; }
    bool empty() const { return entries_.empty(); }
    /// What it takes in memory.
    std::size_t bytes() const;
    bool operator==(const Texts&) const = default;

private:
    void insert(TextKey key, std::string_view letters);

    std::vector<Entry> entries_;
};

} // namespace botscope
