#include "core/io/process_group.h"

#include <QFile>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pathlight {

#ifdef Q_OS_UNIX

namespace {

// Of the programs that are running. A free place holds 0.
std::array<std::atomic<pid_t>, 1024> leaders;

void replaceLeader(pid_t old, pid_t next) {
    for (std::atomic<pid_t>& place : leaders) {
        if (pid_t expected = old; place.compare_exchange_strong(expected, next)) {
            return;
        }
    }
}

void dieWithPrograms(int signal) {
    for (const std::atomic<pid_t>& place : leaders) {
        if (const pid_t leader = place) {
            kill(-leader, SIGKILL);
        }
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void ProcessGroup::prepare(QProcess& process) {
    process.setChildProcessModifier([] {
        setsid();
        const rlimit noCoreFile{};
        setrlimit(RLIMIT_CORE, &noCoreFile);
    });
}

ProcessGroup::ProcessGroup(qint64 leader) : leader_(leader) {
    static std::once_flag once;
    std::call_once(once, [] {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            if (std::signal(signal, dieWithPrograms) == SIG_IGN) {
                std::signal(signal, SIG_IGN); // as nohup asks
            }
        }
    });
    replaceLeader(0, pid_t(leader_));
}

ProcessGroup::~ProcessGroup() {
    kill(-pid_t(leader_), SIGKILL);
    replaceLeader(pid_t(leader_), 0);
}

#else

void ProcessGroup::prepare(QProcess& /*process*/) {}
ProcessGroup::ProcessGroup(qint64 leader) : leader_(leader) {
    Q_UNUSED(leader_);
}
ProcessGroup::~ProcessGroup() = default;

#endif

qint64 ProcessGroup::leadersBytes() const {
#ifdef Q_OS_LINUX
    if (QFile file(QString("/proc/%1/statm").arg(leader_)); file.open(QIODevice::ReadOnly)) {
        return file.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE);
    }
#endif
    return 0;
}

} // namespace pathlight
