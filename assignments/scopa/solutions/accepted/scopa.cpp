// Scopa: follows scripted games, and plays for what it takes less what it leaves within reach.
#include <set>

#include "pagella.h"

using pagella::Words;

class Card {
public:
    explicit Card(const std::string& word)
        : rank(RANKS.find(word[0])), suitPlace(SUITS.find(word[1])) {}

    std::string name() const { return {RANKS[rank], SUITS[suitPlace]}; }
    char suit() const { return SUITS[suitPlace]; }
    int value() const { return static_cast<int>(rank) + 1; }

    int prime() const {
        static const int PRIMES[] = {16, 12, 13, 14, 15, 18, 21, 10, 10, 10};
        return PRIMES[rank];
    }

    // The order in which lists are printed.
    bool operator<(const Card& other) const {
        return rank != other.rank ? rank < other.rank : suitPlace < other.suitPlace;
    }

private:
    static inline const std::string RANKS = "A234567JQK", SUITS = "CSDH";
    std::size_t rank, suitPlace;
};

using Cards = std::set<Card>;

std::string show(const Cards& cards) {
    std::string text;
    for (const Card& card : cards) text += ' ' + card.name();
    return cards.empty() ? " -" : text;
}

// The cards named by the words from `first` on.
Cards readCards(const Words& words, std::size_t first) {
    Cards cards;
    for (std::size_t i = first; i < words.size() && words[i] != "-"; ++i) cards.emplace(words[i]);
    return cards;
}

class Deck {
public:
    explicit Deck(const Words& words) : words(words) {}

    // Moves cards from the top, as long as there are any.
    void deal(int count, Cards& to) {
        for (; count > 0 && next < words.size(); --count) to.emplace(words[next++]);
    }

private:
    Words words;
    std::size_t next = 0;
};

int total(const Cards& cards) {
    int sum = 0;
    for (const Card& card : cards) sum += card.value();
    return sum;
}

class Table {
public:
    Cards cards;

    // Every capture that a card allows.
    std::vector<Cards> captures(const Card& played) const {
        std::vector<Cards> found;
        for (const Card& card : cards) {
            if (card.value() == played.value()) found.push_back({card});
        }
        if (found.empty()) addSums(cards.begin(), played.value(), {}, found);
        return found;
    }

    void apply(const Card& played, const Cards& taken) {
        if (taken.empty()) cards.insert(played);
        for (const Card& card : taken) cards.erase(card);
    }

private:
    void addSums(Cards::iterator from, int missing, Cards taken, std::vector<Cards>& found) const {
        if (missing == 0) found.push_back(taken);
        while (from != cards.end() && from->value() <= missing) {
            const Card card = *from++;
            taken.insert(card);
            addSums(from, missing - card.value(), taken, found);
            taken.erase(card);
        }
    }
};

// What one player has captured.
class Pile {
public:
    void add(const Cards& taken) { held.insert(taken.begin(), taken.end()); }
    void addSweep() { ++sweepCount; }

    int cards() const { return static_cast<int>(held.size()); }
    int settebello() const { return static_cast<int>(held.count(Card("7D"))); }
    int sweeps() const { return sweepCount; }

    int coins() const {
        int count = 0;
        for (const Card& card : held) count += card.suit() == 'D';
        return count;
    }

    int primiera() const {
        int sum = 0;
        for (char suit : {'C', 'S', 'D', 'H'}) {
            int best = 0;
            for (const Card& card : held) {
                if (card.suit() == suit && card.prime() > best) best = card.prime();
            }
            if (best == 0) return 0;
            sum += best;
        }
        return sum;
    }

    int scoreAgainst(const Pile& other) const {
        int score = settebello() + sweeps();
        score += cards() > other.cards();
        score += coins() > other.coins();
        score += primiera() > other.primiera();
        return score;
    }

private:
    Cards held;
    int sweepCount = 0;
};

class Game {
public:
    explicit Game(const Words& words) : deck(words) {
        dealHands();
        deck.deal(4, table.cards);
        printCards();
    }

    void play(const Words& words) {
        const Card card(words[0]);
        const Cards taken = readCards(words, 1);
        if (const char* reason = fault(card, taken, words.size() - 1)) {
            std::cout << "ILLEGAL " << reason << '\n';
            return;
        }
        std::cout << "PLAYED " << mover + 1 << ' ' << card.name();
        std::cout << (taken.empty() ? "" : show(taken)) << '\n';
        hands[mover].erase(card);
        table.apply(card, taken);
        if (areHandsEmpty()) dealHands();
        if (!taken.empty()) capture(card, taken);
        std::cout << "TABLE" << show(table.cards) << '\n';
        mover = 1 - mover;
        if (areHandsEmpty()) piles[lastCapturer].add(table.cards);
    }

    void finish() const {
        if (!areHandsEmpty()) {
            printCards();
            std::cout << "TURN " << mover + 1 << '\n';
            return;
        }
        printRow("CARDS", &Pile::cards);
        printRow("COINS", &Pile::coins);
        printRow("SETTEBELLO", &Pile::settebello);
        printRow("PRIMIERA", &Pile::primiera);
        printRow("SWEEPS", &Pile::sweeps);
        const int first = piles[0].scoreAgainst(piles[1]), second = piles[1].scoreAgainst(piles[0]);
        std::cout << "SCORE " << first << ' ' << second << '\n';
        std::cout << (first == second ? "DRAW" : first > second ? "WINNER 1" : "WINNER 2") << '\n';
    }

private:
    // Why a play is illegal, or null. `named` counts a card that is written twice as two.
    const char* fault(const Card& card, const Cards& taken, std::size_t named) const {
        if (hands[mover].count(card) == 0) return "HAND";
        std::size_t onTable = 0;
        for (const Card& each : taken) onTable += table.cards.count(each);
        if (onTable < named) return "TABLE";
        const std::vector<Cards> allowed = table.captures(card);
        if (taken.empty()) return allowed.empty() ? nullptr : "CAPTURE";
        if (total(taken) != card.value()) return "SUM";
        if (taken.size() > 1 && allowed[0].size() == 1) return "SINGLE";
        return nullptr;
    }

    void capture(const Card& card, const Cards& taken) {
        piles[mover].add({card});
        piles[mover].add(taken);
        lastCapturer = mover;
        if (table.cards.empty() && !areHandsEmpty()) {
            piles[mover].addSweep();
            std::cout << "SWEEP " << mover + 1 << '\n';
        }
    }

    bool areHandsEmpty() const { return hands[0].empty() && hands[1].empty(); }

    void dealHands() {
        for (Cards& hand : hands) deck.deal(3, hand);
    }

    void printCards() const {
        for (int player : {0, 1}) std::cout << "HAND " << player + 1 << show(hands[player]) << '\n';
        std::cout << "TABLE" << show(table.cards) << '\n';
    }

    void printRow(const char* word, int (Pile::*count)() const) const {
        std::cout << word << ' ' << (piles[0].*count)() << ' ' << (piles[1].*count)() << '\n';
    }

    Deck deck;
    Table table;
    Cards hands[2];
    Pile piles[2];
    int mover = 0, lastCapturer = 0;
};

class Strategy : public pagella::Player {
public:
    void newGame(int) override {}

    void hear(const Words& words) override {
        if (words[0] == "HAND") hand = readCards(words, 2);
        if (words[0] == "TABLE") table.cards = readCards(words, 1);
    }

    std::string move() override {
        std::string best;
        int bestGain = 0;
        for (const Card& card : hand) {
            std::vector<Cards> choices = table.captures(card);
            if (choices.empty()) choices.emplace_back();
            for (const Cards& taken : choices) {
                if (best.empty() || gain(card, taken) > bestGain) {
                    best = card.name() + (taken.empty() ? "" : show(taken));
                    bestGain = gain(card, taken);
                }
            }
        }
        return best;
    }

private:
    // In hundredths of a point.
    static int worth(const Card& card) {
        const bool isCoin = card.suit() == 'D', isSeven = card.value() == 7;
        return 5 + 12 * isCoin + 20 * isSeven + 6 * (card.value() == 6) + 50 * (isCoin && isSeven);
    }

    int gain(const Card& card, const Cards& taken) const {
        int sum = taken.empty() ? -worth(card) / 2 : worth(card);
        for (const Card& each : taken) sum += worth(each);
        Table left = table;
        left.apply(card, taken);
        if (left.cards.empty()) return sum + 100;
        // A table worth 10 or less can be swept by the opponent.
        return total(left.cards) <= 10 ? sum - 20 : sum;
    }

    Cards hand;
    Table table;
};

int projectNumber(const std::string& name) {
    int sum = 0;
    for (unsigned char letter : name) sum += letter;
    return sum % 9;
}

void followRules() {
    Words words;
    pagella::readWords(words);
    Game game(words);
    while (pagella::readWords(words)) game.play(words);
    game.finish();
}

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
