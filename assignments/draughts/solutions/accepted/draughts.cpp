// Italian draughts.
#include <string>
#include <tuple>
#include <vector>

#include "pagella.h"

// Rows and columns are counted from 0, from the top left.
struct Square {
    int row, column;

    static Square numbered(int number) {
        int row = (number - 1) / 4;
        return {row, (number - 1) % 4 * 2 + row % 2};
    }

    int number() const { return row * 4 + column / 2 + 1; }
    bool isOnBoard() const { return row >= 0 && row < 8 && column >= 0 && column < 8; }
    Square operator+(Square step) const { return {row + step.row, column + step.column}; }
};

const Square DIRECTIONS[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

// What stands on a square, as the statement writes it.
struct Piece {
    char letter = '.';

    bool isKing() const { return letter == 'W' || letter == 'B'; }
    int owner() const { return letter == '.' ? 0 : letter == 'w' || letter == 'W' ? 1 : 2; }
    bool mayGo(Square step) const { return isKing() || step.row == (owner() == 1 ? -1 : 1); }
    bool mayTake(Piece prey) const { return prey.owner() == 3 - owner() && (isKing() || !prey.isKing()); }
    Piece arrivingOn(Square square) const {
        if (letter == 'w' && square.row == 0) return {'W'};
        if (letter == 'b' && square.row == 7) return {'B'};
        return *this;
    }
};

class Board {
public:
    explicit Board(const std::string& letters) {
        for (int index = 0; index < 32; ++index) pieces_[index].letter = letters[index];
    }

    Piece at(Square square) const { return pieces_[square.number() - 1]; }
    bool isFree(Square square) const { return square.isOnBoard() && at(square).owner() == 0; }

    void remove(Square square) { pieces_[square.number() - 1] = Piece(); }
    void carry(Square from, Square to) {
        pieces_[to.number() - 1] = at(from).arrivingOn(to);
        remove(from);
    }

    void print() const {
        for (int row = 0; row < 8; ++row) {
            for (int column = 0; column < 8; ++column) {
                std::cout << ((row + column) % 2 ? '-' : at({row, column}).letter);
            }
            std::cout << '\n';
        }
    }

private:
    Piece pieces_[32];
};

// A move, with the board that it leaves.
struct Move {
    Board board;
    std::string path;  // One character for each square's number.
    bool byKing;
    int taken = 0, kingsTaken = 0;
    int order = 0;  // A binary digit for each piece taken: 1 for a king.

    // Of two captures, the greater is compulsory.
    auto priority() const { return std::tuple(taken, byKing, kingsTaken, order); }

    std::string name() const {
        std::string name = std::to_string(path[0]);
        for (char number : path.substr(1)) name += (taken > 0 ? 'x' : '-') + std::to_string(number);
        return name;
    }
};

class Game {
public:
    Game(int mover, const std::string& letters) : board_(letters), mover_(mover) {}

    const Board& board() const { return board_; }
    int mover() const { return mover_; }
    bool isQuietTooLong() const { return quietMoves_ >= 80; }

    std::vector<Move> moves() const {
        std::vector<Move> steps, captures;
        for (int number = 1; number <= 32; ++number) {
            Square from = Square::numbered(number);
            Piece piece = board_.at(from);
            if (piece.owner() != mover_) continue;
            Move start{board_, {char(number)}, piece.isKing()};
            jumpOn(start, piece, from, captures);
            for (Square step : DIRECTIONS) {
                Square to = from + step;
                if (piece.mayGo(step) && board_.isFree(to)) steps.push_back(extended(start, from, to));
            }
        }
        return captures.empty() ? steps : captures;
    }

    Game after(const Move& move) const {
        Game next = *this;
        next.board_ = move.board;
        next.mover_ = 3 - mover_;
        next.quietMoves_ = move.byKing && move.taken == 0 ? quietMoves_ + 1 : 0;
        return next;
    }

    // Whether the move is legal. If so, it is made.
    bool play(const std::string& name) {
        if (isQuietTooLong()) return false;
        for (const Move& move : moves()) {
            if (move.name() != name) continue;
            *this = after(move);
            return true;
        }
        return false;
    }

    void print() const {
        board_.print();
        if (moves().empty()) {
            std::cout << "WINNER " << 3 - mover_ << '\n';
        } else if (isQuietTooLong()) {
            std::cout << "DRAW\n";
        } else {
            std::cout << "TURN " << mover_ << " MOVES " << moves().size() << '\n';
        }
    }

private:
    static Move extended(Move move, Square from, Square to) {
        move.board.carry(from, to);
        move.path += char(to.number());
        return move;
    }

    // Tries every further jump, and keeps the captures of the highest priority.
    static void jumpOn(const Move& soFar, Piece piece, Square at, std::vector<Move>& best) {
        for (Square step : DIRECTIONS) {
            Square over = at + step, to = over + step;
            if (!piece.mayGo(step)) continue;
            if (!soFar.board.isFree(to) || !piece.mayTake(soFar.board.at(over))) continue;
            Move longer = extended(soFar, at, to);
            bool takesKing = longer.board.at(over).isKing();
            longer.board.remove(over);
            longer.taken += 1;
            longer.kingsTaken += takesKing;
            longer.order = 2 * longer.order + takesKing;
            if (!best.empty() && longer.priority() > best[0].priority()) best.clear();
            if (best.empty() || longer.priority() == best[0].priority()) best.push_back(longer);
            jumpOn(longer, piece, to, best);
        }
    }

    Board board_;
    int mover_;
    int quietMoves_ = 0;
};

const char START[] = "bbbbbbbbbbbb........wwwwwwwwwwww";

// Looks three moves ahead by alpha-beta, and on while there are captures.
class Strategy : public pagella::Player {
public:
    void newGame(int) override { game_ = Game(1, START); }
    void hear(const pagella::Words& words) override { game_.play(words[2]); }

    std::string move() override {
        std::string best;
        int bestScore = -2 * WON;
        for (const Move& move : game_.moves()) {
            int score = -worth(game_.after(move), 2, -2 * WON, -bestScore);
            if (score > bestScore) {
                best = move.name();
                bestScore = score;
            }
        }
        return best;
    }

private:
    static const int WON = 100000;

    // For the mover.
    static int worth(const Game& game, int depth, int low, int high) {
        std::vector<Move> moves = game.moves();
        if (moves.empty()) return -WON - depth;
        if (game.isQuietTooLong()) return 0;
        if (depth <= 0 && moves[0].taken == 0) return material(game);
        for (const Move& move : moves) {
            int score = -worth(game.after(move), depth - 1, -high, -low);
            if (score > low) low = score;
            if (low >= high) break;
        }
        return low;
    }

    // Men gain by advancing, and kings by standing near the centre.
    static int material(const Game& game) {
        int total = 0;
        for (int number = 1; number <= 32; ++number) {
            Square square = Square::numbered(number);
            Piece piece = game.board().at(square);
            if (piece.owner() == 0) continue;
            int advance = piece.owner() == 1 ? 7 - square.row : square.row;
            int centre = square.row * (7 - square.row) + square.column * (7 - square.column);
            int value = piece.isKing() ? 230 + centre : advance == 0 ? 112 : 100 + 3 * advance;
            total += piece.owner() == game.mover() ? value : -value;
        }
        return total;
    }

    Game game_{1, START};
};

void followRules() {
    pagella::Words words;
    pagella::readWords(words);
    Game game(std::stoi(words[0]), words[1]);
    game.print();
    while (pagella::readWords(words)) {
        if (game.play(words[0])) {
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
