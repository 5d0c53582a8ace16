// Briscola: follows scripted games, and plays by weighing each card in its hand.
#include <optional>
#include <set>

#include "pagella.h"

using pagella::Words;

class Card {
public:
    explicit Card(const std::string& word)
        : rank(RANKS.find(word[0])), suitPlace(SUITS.find(word[1])) {}

    std::string name() const { return {RANKS[rank], SUITS[suitPlace]}; }
    char suit() const { return SUITS[suitPlace]; }

    int points() const {
        static const int POINTS[] = {11, 0, 10, 0, 0, 0, 0, 2, 3, 4};
        return POINTS[rank];
    }

    // Whether this card, played second, takes the trick.
    bool beats(const Card& led, char trumps) const {
        if (suit() != led.suit()) return suit() == trumps;
        if (points() != led.points()) return points() > led.points();
        return rank > led.rank;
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

class Game {
public:
    explicit Game(const Words& words) : deck(words), trump(words.back()) {
        for (Cards& hand : hands) deck.deal(3, hand);
        std::cout << "TRUMP " << trump.name() << '\n';
        printHands();
    }

    void play(const Card& card) {
        if (hands[mover].erase(card) == 0) {
            std::cout << "ILLEGAL\n";
            return;
        }
        std::cout << "PLAYED " << mover + 1 << ' ' << card.name() << '\n';
        if (led) {
            closeTrick(card);
        } else {
            led = card;
            mover = 1 - mover;
        }
    }

    void finish() const {
        printHands();
        std::cout << "SCORE " << points[0] << ' ' << points[1] << '\n';
        if (!hands[mover].empty()) {
            std::cout << "TURN " << mover + 1 << '\n';
        } else if (points[0] == points[1]) {
            std::cout << "DRAW\n";
        } else {
            std::cout << "WINNER " << (points[0] > points[1] ? 1 : 2) << '\n';
        }
    }

private:
    void closeTrick(const Card& reply) {
        if (!reply.beats(*led, trump.suit())) mover = 1 - mover;
        const int worth = led->points() + reply.points();
        points[mover] += worth;
        std::cout << "TRICK " << mover + 1 << ' ' << worth << '\n';
        led.reset();
        for (int player : {mover, 1 - mover}) deck.deal(1, hands[player]);
    }

    void printHands() const {
        for (int player : {0, 1}) std::cout << "HAND " << player + 1 << show(hands[player]) << '\n';
    }

    Deck deck;
    Card trump;
    Cards hands[2];
    std::optional<Card> led;
    int points[2] = {0, 0};
    int mover = 0;
};

class Strategy : public pagella::Player {
public:
    void newGame(int) override { led.reset(); }

    void hear(const Words& words) override {
        if (words[0] == "TRUMP") trumps = Card(words[1]).suit();
        if (words[0] == "HAND") hand = readCards(words, 2);
        if (words[0] == "PLAYED") led = Card(words[2]);
        if (words[0] == "TRICK") led.reset();
    }

    std::string move() override {
        Card best = *hand.begin();
        for (const Card& card : hand) {
            if (gain(card) > gain(best)) best = card;
        }
        return best.name();
    }

private:
    // The points that a card wins or gives away now, less what it would be worth later.
    int gain(const Card& card) const {
        const int kept = card.suit() == trumps ? 7 + card.points() : 0;
        if (!led) return -kept - card.points();
        const int worth = card.points() + led->points();
        // Whoever takes the trick must lead the next, which is a handicap.
        return (card.beats(*led, trumps) ? worth - 2 : -worth) - kept;
    }

    Cards hand;
    std::optional<Card> led;
    char trumps = ' ';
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
    while (pagella::readWords(words)) game.play(Card(words[0]));
    game.finish();
}

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
