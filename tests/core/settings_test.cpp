// The table of settings, and what the catalog makes of it.
#include "core/search/catalog.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>
#include <set>

using namespace pathlight;

namespace {

Setting::Value unusualValue(const Setting& setting) {
    const Setting::Value usual = setting.usual();
    if (setting.kind == Setting::Kind::Switch) {
        return !std::get<bool>(usual);
    }
    if (setting.kind == Setting::Kind::Choice) {
        return (std::get<std::size_t>(usual) + 1) % setting.choices.names.size();
    }
    if (setting.kind == Setting::Kind::Formula) {
        return "dx";
    }
    const double lowest = setting.range.lowest;
    return usual == Setting::Value(lowest) ? lowest + 1 : lowest;
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasANameAndAFieldOfItsOwn() {
        std::set<std::string> names;
        for (const Setting* setting : settings()) {
            QVERIFY(names.insert(setting->name).second);
            Options options;
            setting->set(options, unusualValue(*setting));
            QVERIFY(setting->get(options) == unusualValue(*setting));
            for (const Setting* other : settings()) {
                QCOMPARE(other->isUsual(options), other != setting);
            }
        }
        for (const Algorithm& algorithm : catalog()) {
            for (const Setting* setting : algorithm.settings) {
                QVERIFY2(names.contains(setting->name), setting->name);
            }
        }
    }

    void whatDoesNotApplyChangesNoRun() {
        for (const Algorithm& algorithm : catalog()) {
            for (const Setting* setting : settings()) {
                Options options{algorithm.name};
                setting->set(options, unusualValue(*setting));
                QCOMPARE(settled(options) != settled({algorithm.name}), applies(*setting, options));
            }
        }
    }

    void numbersOutOfRangeAreRefused() {
        for (const double number : {-1.0, std::nan("")}) {
            QVERIFY_THROWS_EXCEPTION(InputError, settled({.heuristicWeight = number}));
            QVERIFY_THROWS_EXCEPTION(InputError, settled({.maxCost = number}));
            QVERIFY_THROWS_EXCEPTION(InputError, settled({.timeLimit = number}));
        }
        QVERIFY_THROWS_EXCEPTION(InputError, settled({.heuristicWeight = maxHeuristicWeight + 1}));
        QVERIFY_THROWS_EXCEPTION(InputError, settled({.maxCost = noTimeLimit}));
    }

    void aTitleTellsWhatApplies() {
        Options options{.moves = Moves::Straight,
                        .heuristicWeight = 1.5,
                        .ties = Ties::Oldest,
                        .bidirectional = true,
                        .maxCost = 42.5};
        QCOMPARE(optionsTitle(options),
                 "A* · both ways · Manhattan × 1.5 · Oldest first · no diagonals");
        options.algorithm = "most-stops";
        QCOMPARE(optionsTitle(options), "Most stops · no diagonals · fuel 42.5");
        QCOMPARE(optionsTitle({"dijkstra"}), "Dijkstra");
    }

    void aNewPaneHasTheSameProblemAndAnotherAlgorithm() {
        for (const Algorithm& algorithm : catalog()) {
            std::vector<Options> panes{{.algorithm = algorithm.name,
                                        .moves = Moves::Squeeze,
                                        .ties = Ties::Oldest,
                                        .maxCost = 7}};
            while (panes.size() < 4) {
                const Options next = nextPane(panes, panes.back());
                QCOMPARE(std::ranges::count(panes, next.algorithm, &Options::algorithm), 0);
                QCOMPARE(findAlgorithm(next.algorithm).visitsStations, algorithm.visitsStations);
                QVERIFY(
                    next ==
                    Options({.algorithm = next.algorithm, .moves = Moves::Squeeze, .maxCost = 7}));
                panes.push_back(next);
            }
        }
    }
};

PATHLIGHT_SUITE(SettingsTest)
#include "settings_test.moc"
