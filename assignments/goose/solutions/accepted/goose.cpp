// The game of the goose.
#include <string>
#include <vector>

#include "pagella.h"

// The 63 squares, and where a throw leads.
class Board {
public:
    static const int BRIDGE = 6, INN = 19, WELL = 31, MAZE = 42, PRISON = 52, DEATH = 58, GOAL = 63;

    static int destination(int square, int first, int second) {
        int steps = first + second;
        if (square == 0 && steps == 9) return first == 6 || second == 6 ? 26 : 53;
        do {
            square += steps;
            if (square > GOAL) {
                square = 2 * GOAL - square;
                steps = -steps;
            }
        } while (isGoose(square) || square == BRIDGE);
        if (square == MAZE) return 39;
        if (square == DEATH) return 1;
        return square;
    }

private:
    static bool isGoose(int square) {
        return square != GOAL && (square % 9 == 0 || square % 9 == 5);
    }
};

// One player's piece.
class Piece {
public:
    int square() const { return square_; }
    bool isStuck() const { return isStuck_; }
    void release() { isStuck_ = false; }

    void landOn(int square) {
        square_ = square;
        turnsToMiss_ = square == Board::INN ? 3 : 0;
        isStuck_ = square == Board::WELL || square == Board::PRISON;
    }

    // The piece's turn has come: whether it may throw.
    bool takeTurn() {
        if (turnsToMiss_ == 0) return !isStuck_;
        --turnsToMiss_;
        return false;
    }

private:
    int square_ = 0;
    int turnsToMiss_ = 0;
    bool isStuck_ = false;
};

class Game {
public:
    explicit Game(int players) : pieces_(players) {}

    int mover() const { return mover_ + 1; }
    const std::vector<Piece>& pieces() const { return pieces_; }
    bool isOver() const { return isWon() || areAllStuck(); }

    // Moves the mover's piece, passes the dice on, and returns the square where the piece ends.
    int play(int first, int second) {
        int square = Board::destination(pieces_[mover_].square(), first, second);
        for (Piece& piece : pieces_) {
            if (piece.square() == square) piece.release();
        }
        pieces_[mover_].landOn(square);
        if (isOver()) return square;
        do {
            mover_ = (mover_ + 1) % pieces_.size();
        } while (!pieces_[mover_].takeTurn());
        return square;
    }

    std::string status() const {
        if (areAllStuck()) return "DRAW";
        return (isWon() ? "WINNER " : "TURN ") + std::to_string(mover());
    }

private:
    bool isWon() const { return pieces_[mover_].square() == Board::GOAL; }

    bool areAllStuck() const {
        for (const Piece& piece : pieces_) {
            if (!piece.isStuck()) return false;
        }
        return true;
    }

    std::vector<Piece> pieces_;
    int mover_ = 0;
};

// There is nothing to choose: it follows the dice of both players.
class Strategy : public pagella::Player {
public:
    void newGame(int) override { game_ = Game(2); }

    void hear(const pagella::Words& words) override {
        square_ = game_.play(std::stoi(words[2]), std::stoi(words[3]));
    }

    std::string move() override { return std::to_string(square_); }

private:
    Game game_{2};
    int square_ = 0;
};

bool isDie(int value) { return value >= 1 && value <= 6; }

void followRules() {
    pagella::Words words;
    pagella::readWords(words);
    Game game(std::stoi(words[1]));
    while (pagella::readWords(words)) {
        int first = std::stoi(words[0]), second = std::stoi(words[1]), player = game.mover();
        if (game.isOver() || !isDie(first) || !isDie(second)) {
            std::cout << "ILLEGAL\n";
        } else {
            std::cout << "PLAYER " << player << " ON " << game.play(first, second) << '\n';
        }
    }
    std::cout << "SQUARES";
    for (const Piece& piece : game.pieces()) std::cout << ' ' << piece.square();
    std::cout << '\n' << game.status() << '\n';
}

int projectNumber(const std::string& name) {
    int sum = 0;
    for (unsigned char letter : name) sum += letter;
    return sum % 9;
}

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
