// Go fish: follows scripted games, and plays by remembering what each player has shown.
#include <array>

#include "pagella.h"

using pagella::Words;

// A rank is a number from 0, the ace, to 12, the king.
const int RANKS = 13;
const char* const NAMES[RANKS] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};

int readRank(const std::string& word) {
    int rank = 0;
    while (rank < RANKS - 1 && word != NAMES[rank]) ++rank;
    return rank;
}

class Deck {
public:
    explicit Deck(const Words& words) : words(words) {}

    // The rank of the top card. Its suit, the last letter, plays no part.
    int draw() {
        const std::string& card = words.at(next++);
        return readRank(card.substr(0, card.size() - 1));
    }

private:
    Words words;
    std::size_t next = 0;
};

class Hand {
public:
    int count(int rank) const { return counts[rank]; }
    void add(int rank) { ++counts[rank]; }
    void remove(int rank) { --counts[rank]; }
    void removeAll(int rank) { counts[rank] = 0; }
    bool isEmpty() const { return counts == std::array<int, RANKS>{}; }

    std::string show() const {
        std::string text;
        for (int rank = 0; rank < RANKS; ++rank) {
            for (int i = 0; i < counts[rank]; ++i) text.append(" ").append(NAMES[rank]);
        }
        return text.empty() ? " -" : text;
    }

private:
    std::array<int, RANKS> counts{};
};

class Game {
public:
    explicit Game(const Words& words) : deck(words) {
        for (int player : {0, 1}) {
            for (int i = 0; i < 7; ++i) hands[player].add(deck.draw());
            for (int rank = 0; rank < RANKS; ++rank) layBook(player, rank);
        }
        printHands();
    }

    void ask(int rank) {
        if (isOver() || hands[mover].count(rank) == 0) {
            std::cout << "ILLEGAL\n";
            return;
        }
        Hand& theirs = hands[1 - mover];
        int got = rank;
        if (theirs.count(rank) > 0) {
            theirs.remove(rank);
            std::cout << "TAKE " << mover + 1 << ' ' << NAMES[rank] << '\n';
        } else {
            got = deck.draw();
            std::cout << "FISH " << mover + 1 << ' ' << NAMES[rank] << ' ' << NAMES[got] << '\n';
        }
        hands[mover].add(got);
        layBook(mover, got);
        if (got != rank) mover = 1 - mover;
    }

    void finish() const {
        printHands();
        std::cout << "SCORE " << books[0] << ' ' << books[1] << '\n';
        if (!isOver()) {
            std::cout << "TURN " << mover + 1 << '\n';
        } else if (books[0] == books[1]) {
            std::cout << "DRAW\n";
        } else {
            std::cout << "WINNER " << (books[0] > books[1] ? 1 : 2) << '\n';
        }
    }

private:
    bool isOver() const { return hands[0].isEmpty() || hands[1].isEmpty(); }

    void layBook(int player, int rank) {
        if (hands[player].count(rank) < 4) return;
        hands[player].removeAll(rank);
        ++books[player];
        std::cout << "BOOK " << player + 1 << ' ' << NAMES[rank] << '\n';
    }

    void printHands() const {
        for (int player : {0, 1}) std::cout << "HAND " << player + 1 << hands[player].show() << '\n';
    }

    Deck deck;
    Hand hands[2];
    int books[2] = {0, 0};
    int mover = 0;
};

class Strategy : public pagella::Player {
public:
    void newGame(int ourSeat) override {
        seat = ourSeat;
        shown = Hand();
        chances.fill(7);
    }

    void hear(const Words& words) override {
        if (words[0] == "HAND") {
            hand = Hand();
            for (std::size_t i = 2; i < words.size(); ++i) hand.add(readRank(words[i]));
        } else if (words[0] == "TAKE" || words[0] == "FISH") {
            remember(std::stoi(words[1]) == seat, words[0] == "TAKE", readRank(words[2]));
        }
    }

    std::string move() override {
        int best = -1;
        for (int rank = 0; rank < RANKS; ++rank) {
            if (hand.count(rank) == 0) continue;
            if (best < 0 || promise(rank) > promise(best)) best = rank;
        }
        return NAMES[best];
    }

private:
    void remember(bool weAsked, bool wasTaken, int rank) {
        if (!weAsked) {
            shown.add(rank);
            if (wasTaken) return;
            for (int& chance : chances) ++chance;
        } else if (!wasTaken) {
            shown.removeAll(rank);
            chances[rank] = 0;
        }
    }

    int promise(int rank) const {
        return 1000 * shown.count(rank) + chances[rank] + 3 * hand.count(rank);
    }

    int seat = 0;
    Hand hand;
    // The ranks that the opponent has asked for, and not refused since.
    Hand shown;
    // How many cards the opponent has drawn since refusing each rank.
    std::array<int, RANKS> chances{};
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
    while (pagella::readWords(words)) game.ask(readRank(words[0]));
    game.finish();
}

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
