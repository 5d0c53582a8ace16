#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <locale>
#include <random>

namespace fs = std::filesystem;

static void text() {
    std::locale::global(std::locale(""));
    std::wstring line;
    std::wifstream input("/dev/stdin");
    std::getline(input, line);
    std::cout << line.size() << ' ' << std::locale().name() << '\n';
}

static void files() {
    fs::create_directories("tree/deep");
    std::ofstream("tree/deep/note") << "kept";
    fs::permissions("tree/deep/note", fs::perms::owner_read | fs::perms::owner_write);
    fs::last_write_time("tree/deep/note", fs::file_time_type::clock::now());
    fs::create_symlink("deep/note", "tree/link");
    const fs::path twin = fs::temp_directory_path() / std::to_string(std::random_device()());
    fs::copy("tree", twin, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    fs::resize_file(twin / "link", 3);
    fs::rename("tree/deep/note", "note");
    std::cout << std::ifstream(twin / "link").rdbuf() << ' ' << fs::file_size("note") << ' '
              << fs::canonical(twin / "link").filename() << ' ' << (fs::space(".").free > 0) << ' '
              << fs::remove_all(twin) << '\n';
}

static void threads() {
    auto seven = std::async(std::launch::async, [] { return 7; });
    std::random_device device("/dev/random");
    std::cout << seven.get() + device() * 0 << (std::thread::hardware_concurrency() > 0) << '\n';
}

int main() {
    text();
    files();
    threads();
    return 3;
}
