// The options panel, and the number boxes there and in the tool bar.
#include "core/search/catalog.h"
#include "tests/ui/driver.h"
#include "ui/panels/options_panel.h"
#include "ui/widgets/number_box.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QWheelEvent>

using namespace pathlight;
using namespace pathlight::test;

class OptionsTest : public QObject {
    Q_OBJECT

    static NumberBox& startTyping(Driver& ui, const QString& name, const QString& text) {
        auto& box = ui.find<NumberBox>(name);
        box.setFocus(Qt::TabFocusReason);
        QTest::keyClicks(&box, text);
        return box;
    }

private slots:
    void nothingIsGreyedOrCutAndTheWidthStays() {
        Driver ui;
        ui.press("More options");
        ui.press("Don't cross corners");
        auto& panel = ui.find<OptionsPanel>();
        const int width = panel.width();
        for (const Algorithm& algorithm : catalog()) {
            ui.choose("Algorithm", algorithm.title);
            ui.settle();
            QCOMPARE(panel.width(), width);
            QVERIFY(panel.widget()->width() <= width);
            for (const QWidget* control : panel.widget()->findChildren<QWidget*>()) {
                QVERIFY(!control->isVisible() || control->isEnabled());
            }
        }
    }

    void moreOptionsComeIntoSightAndTheWheelOnlyScrolls() {
        Driver ui;
        ui.window.resize(1280, 600);
        ui.press("More options");
        QTRY_VERIFY(!ui.find<QWidget>("Smooth the path").visibleRegion().isEmpty());
        for (const char* name : {"Heuristic weight", "Ties"}) {
            auto& field = ui.find<QWidget>(name);
            QWheelEvent wheel({5, 5}, field.mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&field, &wheel);
            QVERIFY(ui.document.panes() == std::vector{Options()});
        }
    }

    void theWeightShowsWithItsTool() {
        Driver ui;
        ui.keys("G");
        const auto& box = ui.find<NumberBox>("Weight");
        ui.keys("W");
        QTRY_VERIFY(!box.isVisible());
    }

    void thePickerHasEveryAlgorithmUnderAHeading() {
        Driver ui;
        auto& picker = ui.find<QComboBox>("Algorithm");
        QCOMPARE(picker.count(), int(catalog().size() + algorithmGroups().size()));
        QCOMPARE(picker.itemText(picker.findText("Breadth-first") - 1), "Fewest moves");
        picker.showPopup();
        const QAbstractItemView& list = *picker.view();
        QVERIFY(list.viewport()->width() >= list.sizeHintForColumn(0) - 2 * list.frameWidth());
        picker.hidePopup();
        // The arrow keys pass over the headings.
        QSet<QString> picked;
        for (int row = 0; row < picker.count(); ++row) {
            picked << ui.document.panes()[0].algorithm.c_str();
            QTest::keyClick(&picker, Qt::Key_Down);
        }
        QCOMPARE(picked.size(), std::ssize(catalog()));
    }

    void thePromiseFollowsTheOptions() {
        Driver ui;
        QCOMPARE(ui.find<QLabel>("promise").text(), "Promises the least cost.");
        ui.choose("Heuristic", "Manhattan");
        VERIFY_CONTAINS(ui.find<QLabel>("promise").text(), "can overestimate");
    }

    void anEditChangesNothingElse() {
        Driver ui;
        Options exact{.heuristicWeight = 1.123456789, .maxCost = 1e20, .timeLimit = noTimeLimit};
        ui.document.load({ui.document.map(), {exact}}, "Exact");
        startTyping(ui, "Heuristic weight", "");
        ui.keys("Return");
        ui.press("Bidirectional");
        exact.bidirectional = true;
        QVERIFY(ui.document.panes() == std::vector{exact});
    }

    void thePanesShareTheMaximumCostAlone() {
        Driver ui("S.*.E");
        ui.choose("Algorithm", "Most stops");
        ui.keys("Ctrl+D");
        ui.press("More options");
        ui.type("Maximum cost", "7.5");
        ui.type("Time limit", "3");
        const std::vector<Options> expected{
            {.algorithm = "most-stops", .maxCost = 7.5},
            {.algorithm = "greedy-stops", .maxCost = 7.5, .timeLimit = 3}};
        QVERIFY(ui.document.panes() == expected);
    }

    void aNumberBoxGivesTheKeysBack_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ending");
        for (const char* name : {"Maximum cost", "Time limit", "Weight", "Brush size"}) {
            for (const char* ending : {"Return", "Escape", "Space", "W", "arrow"}) {
                QTest::addRow("%s, %s", name, ending) << name << ending;
            }
        }
    }
    void aNumberBoxGivesTheKeysBack() {
        QFETCH(QString, name);
        QFETCH(QString, ending);
        Driver ui("S.*.E");
        ui.choose("Algorithm", "Most stops");
        ui.press("More options");
        ui.keys("G");
        const double before = ui.find<NumberBox>(name).value();
        NumberBox& box = startTyping(ui, name, "42");
        if (ending == "arrow") {
            QTest::mouseClick(&box, Qt::LeftButton, {}, {box.width() - 8, 6});
        } else {
            ui.keys(ending);
        }
        QCOMPARE(ui.window.focusWidget(), &ui.canvas());
        QCOMPARE(ui.player.isPlaying(), ending == "Space");
        ui.keys(".");
        const Options& options = ui.document.panes()[0];
        const Editor::Settings& tool = ui.session.editor.settings();
        const QMap<QString, double> kept{{"Maximum cost", options.maxCost},
                                         {"Time limit", options.timeLimit.value_or(0)},
                                         {"Weight", tool.weight},
                                         {"Brush size", tool.size}};
        QCOMPARE(kept[name], ending == "Escape"  ? before
                             : ending == "arrow" ? 42 + box.singleStep()
                                                 : 42);
        QCOMPARE(box.value(), kept[name]);
    }

    void aCommandSeesTheNumberBeingTyped() {
        Driver ui("S.*.E");
        ui.choose("Algorithm", "Most stops");
        startTyping(ui, "Maximum cost", "4.5");
        ui.keys("Ctrl+T");
        QCOMPARE(ui.document.panes().at(1).maxCost, 4.5);
    }
};

PATHLIGHT_SUITE(OptionsTest)
#include "options_test.moc"
