#include "core/behavior/texts.h"

#include <algorithm>

namespace botscope {

TextKey Texts::add(std::string_view letters) {
    constexpr std::size_t longestInKey = 7;
    if (letters.size() > longestInKey || letters.contains('\0')) {
        addByHash(letters);
        return TextKey::ofHash(hashOfLetters(letters));
    }
    TextKey key;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        key.value |= std::uint64_t{static_cast<unsigned char>(letters[i])} << (8 * i);
    }
    return key;
}

void Texts::addByHash(std::string_view letters) {
    insert(TextKey::ofHash(hashOfLetters(letters)), letters);
}

std::shared_ptr<const Texts> Texts::gather(std::vector<Entry> entries) {
    if (entries.empty()) {
        return nullptr;
    }
    std::ranges::sort(entries, {}, &Entry::key);
    entries.erase(std::ranges::unique(entries, {}, &Entry::key).begin(), entries.end());
    return std::make_shared<const Texts>(std::move(entries));
}

void Texts::copy(const Texts& from, TextKey key) {
    if (const std::string* letters = from.find(key)) {
        insert(key, *letters);
    }
}

void Texts::insert(TextKey key, std::string_view letters) {
    const auto place = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
    if (place == entries_.end() || place->key != key) {
        entries_.insert(place, {key, std::string(letters)});
    }
}

std::size_t Texts::bytes() const {
    std::size_t sum = 0;
    for (const Entry& entry : entries_) {
        sum += sizeof entry + entry.letters.size();
    }
    return sum;
}

const std::string* Texts::find(TextKey key) const {
    const auto place = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
    return place != entries_.end() && place->key == key ? &place->letters : nullptr;
}

std::string Texts::lettersOf(TextKey key) const {
    if (key.isHash()) {
        const std::string* stored = find(key);
        return stored != nullptr ? *stored : std::string();
    }
    std::string letters;
    for (std::uint64_t rest = key.value; rest != 0; rest >>= 8U) {
        letters += static_cast<char>(rest);
    }
    return letters;
}

} // namespace botscope
