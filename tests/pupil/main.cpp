// A student's program for the tests to run: `pupil HABIT`, or `pupil --from FILE` with the habit in
// that file. The habit is a way to misbehave, or a mistake in its search; with any other it is
// correct.
#include "tests/core/model_student.h"

#include <QtGlobal>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

using namespace pathlight;
using namespace pathlight::test;

namespace {

void search(const std::string& habit) {
    std::string text;
    std::getline(std::cin, text, '\0');
    text.pop_back(); // the last line's end
    ModelStudent student;
    if (std::ranges::count(causeNames.names, habit) > 0) {
        student.mistake = causeNames.parse(habit);
    }
    if (student.mistake == Cause::StopsWhenOpened) {
        student.algorithm = "dijkstra"; // on a text grid, A* loses nothing by it
    }
    Random random(1);
    const Submission submission = student.run(mapOf(text), Moves::Diagonal, random);
    for (const Point cell : submission.printed.order) {
        std::cout << toString(cell) << '\n';
    }
}

// The child holds a lock on a file, which shows whether it still lives.
void leaveChild() {
#ifdef Q_OS_UNIX
    if (fork() == 0) {
        const int file = open("child", O_CREAT | O_WRONLY, 0600);
        if (flock(file, LOCK_EX) != 0 || write(file, "here", 4) < 0) {
            _exit(1);
        }
    }
#endif
}

} // namespace

int main(int argc, char** argv) {
    std::string habit = argv[1];
    if (argc > 2) {
        std::ifstream(argv[2]) >> habit;
    }
    if (habit == "fork") {
        leaveChild();
    }
    if (habit == "hang" || habit == "fork") {
        std::this_thread::sleep_for(std::chrono::seconds(100));
    }
    if (habit == "flood") {
        while (std::cout << std::string(10'000, '0')) {
        }
    }
    if (habit == "crash") {
        std::abort();
    }
    if (habit == "complain") {
        std::cerr << "\033[31m=1+1, \"said\" the\a program\n";
        return 3;
    }
    search(habit);
}
