#include "core/io/posthoc_reader.h"

#include "core/io/files.h"
#include "core/io/printed_lines.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <istream>

namespace pathlight {
namespace {

constexpr std::array<const char*, 5> numberKeys{"x", "y", "g", "h", "f"};

struct TraceEvent {
    std::string type;
    std::array<double, numberKeys.size()> numbers{NAN, NAN, NAN, NAN, NAN};
};

bool namesEvents(std::string_view key) {
    return key == "events" || key == "eventList";
}

// Keeps the events that tell the order.
class Collector {
public:
    explicit Collector(QString name) : name_(std::move(name)) {}

    // Whether the text of an event could be of a type that counts.
    [[nodiscard]] bool mayCount(std::string_view text) const {
        const auto mentions = [&](std::string_view word) {
            return text.find(word) != std::string_view::npos;
        };
        return mentions("expand") || mentions("end") || mentions("finish") ||
               mentions("solution") || (expanded_.order.empty() && mentions("clos"));
    }

    void add(const TraceEvent& event) {
        ++count_;
        const std::string& type = event.type;
        if (type == "expanding" || type == "expand") {
            append(expanded_, event);
        } else if ((type == "closing" || type == "close") && expanded_.order.empty()) {
            append(closed_, event); // some programs log only that, which gives the same order
        } else if ((type == "end" || type == "finish" || type == "solution") && !end_ &&
                   asCoordinate(event.numbers[0]) && asCoordinate(event.numbers[1])) {
            end_ = event;
        }
    }

    Printout finish() {
        Printout& printout = expanded_.order.empty() ? closed_ : expanded_;
        if (end_ && (printout.order.empty() || printout.order.back() != cellOf(*end_))) {
            append(printout, *end_);
        }
        printout.numbers.resize(printout.numbers.empty() ? 0 : printout.order.size());
        // One of Posthoc's examples has g and f in each other's places, which its start gives away.
        if (!printout.numbers.empty() && printout.numbers[0].f == 0 && printout.numbers[0].g > 0) {
            for (PrintedNumbers& numbers : printout.numbers) {
                std::swap(numbers.g, numbers.f);
            }
        }
        return std::move(printout);
    }

private:
    [[nodiscard]] Point cellOf(const TraceEvent& event) const {
        const auto coordinate = [&](std::size_t key) {
            const std::optional<int> value = asCoordinate(event.numbers[key]);
            if (!value) {
                refuse(shownName(name_) + ", event " + QString::number(count_),
                       QString("\"%1\" must be a whole number").arg(numberKeys[key]));
            }
            return *value;
        };
        return {coordinate(0), coordinate(1)};
    }

    void append(Printout& printout, const TraceEvent& event) const {
        printout.order.push_back(cellOf(event));
        setLastNumbers(printout, {event.numbers[2], event.numbers[3], event.numbers[4]});
    }

    QString name_;
    Printout expanded_;
    Printout closed_;
    std::optional<TraceEvent> end_;
    qint64 count_ = 0;
};

// Qt parses only whole documents, at ten times their size. So this finds each event's braces, and
// hands over what lies between them.
bool readJson(const QByteArray& bytes, const QString& name, Collector& collector) {
    const std::string_view text(bytes.data(), bytes.size());
    const auto fail = [&](std::size_t at, const QString& cause) {
        refuse(lineOf(name, std::ranges::count(text.substr(0, at), '\n') + 1),
               "the JSON is damaged or cut short: " + cause);
    };
    const auto readEvent = [&](std::size_t first, std::size_t size) {
        TraceEvent event;
        if (collector.mayCount(text.substr(first, size))) {
            QJsonParseError error;
            const QJsonObject object =
                QJsonDocument::fromJson(QByteArray::fromRawData(&text[first], qsizetype(size)),
                                        &error)
                    .object();
            if (error.error != QJsonParseError::NoError) {
                fail(first + error.offset, error.errorString());
            }
            event.type = object.value(QLatin1String("type")).toString().toStdString();
            std::ranges::transform(numberKeys, event.numbers.begin(), [&](const char* key) {
                return object.value(QLatin1String(key)).toDouble(NAN);
            });
        }
        collector.add(event);
    };

    int depth = 0;
    int listDepth = -1; // while within the events
    bool found = false;
    std::string_view key;
    std::size_t opened = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            const std::size_t first = ++i;
            for (; i < text.size() && text[i] != '"'; ++i) {
                i += text[i] == '\\' ? 1 : 0;
            }
            key = text.substr(first, i - first);
        } else if (c == '[' && (depth == 0 || (depth == 1 && !found && namesEvents(key)))) {
            listDepth = ++depth;
            found = true;
        } else if (c == '[' || c == '{') {
            opened = depth++ == listDepth ? i : opened;
        } else if (c == ']' || c == '}') {
            if (--depth < 0) {
                fail(i, "a bracket closes nothing");
            } else if (depth == listDepth) {
                readEvent(opened, i + 1 - opened);
            } else if (depth < listDepth) {
                listDepth = -1;
            }
        }
    }
    if (depth > 0) {
        fail(text.size(), "a bracket is never closed");
    }
    return found;
}

// Hears the parser's events, so that no tree of the whole document is built.
class YamlListener : public YAML::EventHandler {
public:
    explicit YamlListener(Collector& collector) : collector_(collector) {}

    [[nodiscard]] bool found() const { return found_; }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { hear({}); }
    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { hear({}); }
    void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        hear(value);
    }

    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/,
                         YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
        const bool isEvents =
            keys_.empty() || (keys_.size() == 1 && !found_ && namesEvents(keys_[0].value_or("")));
        keys_.emplace_back();
        if (isEvents) {
            eventDepth_ = keys_.size() + 1;
            found_ = true;
        }
    }
    void OnSequenceEnd() override {
        eventDepth_ = keys_.size() + 1 == eventDepth_ ? 0 : eventDepth_;
        leave();
    }

    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/,
                    YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
        keys_.emplace_back();
    }
    void OnMapEnd() override {
        if (keys_.size() == eventDepth_) {
            collector_.add(event_);
            event_ = {};
        }
        leave();
    }

private:
    void leave() {
        keys_.pop_back();
        hear({});
    }

    // Keys and values come by turns.
    void hear(const std::string& text) {
        if (keys_.empty()) {
            return;
        }
        std::optional<std::string>& key = keys_.back();
        if (!key) {
            key = text;
            return;
        }
        if (keys_.size() == eventDepth_) {
            if (*key == "type") {
                event_.type = text;
            } else if (const auto named = std::ranges::find(numberKeys, *key);
                       named != numberKeys.end()) {
                bool isNumber = false;
                const double number = QByteArrayView(text).toDouble(&isNumber);
                event_.numbers[named - numberKeys.begin()] = isNumber ? number : NAN;
            }
        }
        key.reset();
    }

    Collector& collector_;
    // For each open list or map, the key that awaits its value.
    std::vector<std::optional<std::string>> keys_;
    std::size_t eventDepth_ = 0;
    bool found_ = false;
    TraceEvent event_;
};

bool readYaml(QByteArray text, const QString& name, Collector& collector) {
    struct Buffer : std::streambuf {
        explicit Buffer(QByteArray& bytes) { setg(bytes.begin(), bytes.begin(), bytes.end()); }
    };
    Buffer buffer(text);
    std::istream stream(&buffer);
    YamlListener listener(collector);
    try {
        YAML::Parser(stream).HandleNextDocument(listener);
    } catch (const YAML::Exception& error) {
        refuse(lineOf(name, error.mark.line + 1), "bad YAML: " + QString(error.msg.c_str()));
    }
    return listener.found();
}

} // namespace

std::optional<Printout> readPosthoc(QIODevice& device, const QString& name) {
    static const QRegularExpression object(R"(^\s*\{\s*")");
    static const QRegularExpression events(R"re("(events|eventList)"\s*:)re");
    static const QRegularExpression bareList(
        R"re(^\s*\[\s*\{[^{}]*"type"\s*:\s*"(source|destination|expand|generat))re");
    static const QRegularExpression yaml(
        R"((^|\n)((events|eventList|views):|version: *["']?1\.\d+\.\d|\s*- +(\{.*)?\btype: ))");

    const QString head = readHead(device);
    const bool isJson = head.contains(bareList) || (head.contains(object) && holds(device, events));
    if (!isJson && !head.contains(yaml)) {
        return std::nullopt;
    }
    Collector collector(name);
    if (!(isJson ? readJson(readUtf8(device), name, collector)
                 : readYaml(readUtf8(device), name, collector))) {
        refuse(name, "this is no Posthoc trace: it has no list of \"events\"");
    }
    return collector.finish();
}

} // namespace pathlight
