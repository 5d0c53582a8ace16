// Four in a row on a 4 x 4 grid.
#include <string>

#include "pagella.h"

const int SIDE = 4;
const int CELLS = SIDE * SIDE;

// Four cells, numbered in reading order from 0.
struct Line {
    int first, step;
};

const Line LINES[] = {
    {0, 1}, {4, 1}, {8, 1}, {12, 1},
    {0, 4}, {1, 4}, {2, 4}, {3, 4},
    {0, 5}, {3, 3},
};

class Board {
public:
    // The cell with a name like B3, or -1.
    static int cellNamed(const std::string& name) {
        int column = name[0] - 'A', row = std::stoi(name.substr(1)) - 1;
        if (column >= SIDE || row < 0 || row >= SIDE) return -1;
        return row * SIDE + column;
    }

    static std::string nameOf(int cell) { return {char('A' + cell % SIDE), char('1' + cell / SIDE)}; }

    bool isFree(int cell) const { return marks_[cell] == '.'; }
    bool isFull() const { return marks_.find('.') == marks_.npos; }
    void put(int cell, int player) { marks_[cell] = markOf(player); }

    int count(Line line, int player) const {
        int count = 0;
        for (int n = 0; n < SIDE; ++n) count += marks_[line.first + n * line.step] == markOf(player);
        return count;
    }

    bool hasFour(int player) const {
        for (Line line : LINES) {
            if (count(line, player) == SIDE) return true;
        }
        return false;
    }

    void print() const {
        for (int row = 0; row < SIDE; ++row) std::cout << marks_.substr(row * SIDE, SIDE) << '\n';
    }

private:
    static char markOf(int player) { return player == 1 ? 'X' : 'O'; }

    std::string marks_ = std::string(CELLS, '.');
};

class Game {
public:
    const Board& board() const { return board_; }
    int mover() const { return mover_; }
    int waiter() const { return 3 - mover_; }
    bool isWon() const { return board_.hasFour(waiter()); }

    // Whether the move is legal. If so, it is made.
    bool play(int cell) {
        if (cell < 0 || isWon() || !board_.isFree(cell)) return false;
        board_.put(cell, mover_);
        mover_ = waiter();
        return true;
    }

    std::string status() const {
        if (isWon()) return "WINNER " + std::to_string(waiter());
        if (board_.isFull()) return "DRAW";
        return "TURN " + std::to_string(mover_);
    }

    void print() const {
        board_.print();
        std::cout << status() << '\n';
    }

private:
    Board board_;
    int mover_ = 1;
};

// Looks five moves ahead. Among equal moves, it builds the most on lines that are still open.
class Strategy : public pagella::Player {
public:
    void newGame(int) override { game_ = Game(); }
    void hear(const pagella::Words& words) override { game_.play(Board::cellNamed(words[2])); }

    std::string move() override {
        int best = 0, bestScore = -1000000;
        for (int cell = 0; cell < CELLS; ++cell) {
            Game next = game_;
            if (!next.play(cell)) continue;
            int score = -1000 * worth(next, 4, -10, 10) + promise(next);
            if (score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return Board::nameOf(best);
    }

private:
    // For the mover, by alpha-beta: below 0 when lost, and the lower the sooner.
    static int worth(const Game& game, int depth, int low, int high) {
        if (game.isWon()) return -1 - depth;
        if (depth == 0 || game.board().isFull()) return 0;
        for (int cell = 0; cell < CELLS && low < high; ++cell) {
            Game next = game;
            if (!next.play(cell)) continue;
            int score = -worth(next, depth - 1, -high, -low);
            if (score > low) low = score;
        }
        return low;
    }

    // For the player who has just moved. A third mark adds little, since it is blocked at once.
    static int promise(const Game& game) {
        static const int BY_MARKS[] = {1, 3, 9, 11, 0};
        int total = 0;
        for (Line line : LINES) {
            int own = game.board().count(line, game.waiter());
            int other = game.board().count(line, game.mover());
            if (other == 0) total += BY_MARKS[own];
            if (own == 0) total -= 1 << other;
        }
        return total;
    }

    Game game_;
};

void followRules() {
    Game game;
    game.print();
    for (pagella::Words words; pagella::readWords(words);) {
        if (game.play(Board::cellNamed(words[0]))) {
            game.print();
        } else {
            std::cout << "ILLEGAL\n";
        }
    }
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
