#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

#include "pagella.h"

// How many copies there are of each letter. A count below 0 means that the letter ran out.
class Letters {
public:
    explicit Letters(const std::string& text) { add(text, 1); }

    Letters without(const std::string& word) const {
        Letters rest = *this;
        rest.add(word, -1);
        return rest;
    }

    bool areEnough() const { return *std::min_element(counts.begin(), counts.end()) >= 0; }
    bool areUsedUp() const { return counts == std::array<int, 26>{}; }

private:
    std::array<int, 26> counts{};

    void add(const std::string& text, int step) {
        for (const char letter : text) {
            if (letter != ' ') counts[letter - 'a'] += step;
        }
    }
};

// The anagrams of one text.
class Anagrams {
public:
    explicit Anagrams(const std::string& source) : text(source) {}

    void printPermutations(std::ostream& out) const {
        std::string order = text;
        std::sort(order.begin(), order.end());
        do {
            out << order << '\n';
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void printPhrases(const pagella::Words& dictionary, std::ostream& out) const {
        extend("", Letters(text), dictionary, 0, out);
    }

private:
    std::string text;

    // No word comes before `first` in the list, so each set of words is met in one order only.
    static void extend(const std::string& phrase, const Letters& left, const pagella::Words& words,
                       std::size_t first, std::ostream& out) {
        if (left.areUsedUp()) {
            out << phrase << '\n';
            return;
        }
        pagella::Words fitting;
        for (std::size_t at = first; at < words.size(); ++at) {
            if (left.without(words[at]).areEnough()) fitting.push_back(words[at]);
        }
        for (std::size_t at = 0; at < fitting.size(); ++at) {
            const std::string longer = phrase.empty() ? fitting[at] : phrase + ' ' + fitting[at];
            extend(longer, left.without(fitting[at]), fitting, at, out);
        }
    }
};

int projectNumber(const std::string& name) {
    int sum = 0;
    for (const char letter : name) sum += letter;
    return sum % 9;
}

int main() {
    std::string mode, text;
    pagella::readLine(mode);
    if (mode == "NUMBER") {
        pagella::answerNames(projectNumber);
        return 0;
    }
    pagella::readLine(text);
    if (mode == "PERMUTATIONS") {
        Anagrams(text).printPermutations(std::cout);
    } else {
        pagella::Words dictionary;
        for (std::string word; pagella::readLine(word);) dictionary.push_back(word);
        Anagrams(text).printPhrases(dictionary, std::cout);
    }
    return 0;
}
