#include "tests/ui/driver.h"

#include "core/study/choice.h"
#include "ui/panels/payoff_plot.h"
#include "ui/panels/table_panel.h"

#include <QLabel>
#include <QTableView>

using namespace pathlight;
using namespace pathlight::test;

namespace {

void measure(Driver& ui) {
    ui.keys("Ctrl+B");
    ui.choose("What to compare on", "Which pays off");
    const QAbstractItemModel& rows = *ui.find<QTableView>("Comparison").model();
    QTRY_VERIFY_WITH_TIMEOUT(rows.rowCount() > 0 && !ui.find<TablePanel>().isBusy(), 30'000);
}

void checkLayout(const PayoffPlot& plot) {
    double free = 0;
    for (const PayoffPlot::Mark& mark : plot.marks()) {
        QVERIFY(plot.chart().adjusted(-1, -1, 1, 1).contains(mark.dot));
        QVERIFY(QRectF(plot.rect()).contains(mark.label));
        QVERIFY(mark.label.left() > plot.chart().right());
        QVERIFY(mark.label.top() >= free - 1e-6);
        free = mark.label.bottom();
    }
}

} // namespace

class PayoffTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodHasARowAndALabelOnALaptop() {
        Driver ui("S..#....|.#.#..#.|.#.....E");
        ui.window.resize(1366, 715);
        measure(ui);
        auto& table = ui.find<QTableView>("Comparison");
        const QAbstractItemModel& rows = *table.model();
        const auto& plot = ui.find<PayoffPlot>();
        QCOMPARE(rows.rowCount(), int(shortlist(contenders({}, {})).size()));
        QCOMPARE(int(plot.marks().size()), rows.rowCount());
        QCOMPARE(rows.index(0, 5).data().toString(), "baseline");
        VERIFY_CONTAINS(rows.index(1, 2).data().toString(), "kB");
        for (const PayoffPlot::Mark& mark : plot.marks()) {
            QVERIFY(!mark.payoff.isEmpty());
            QVERIFY(mark.isExact || mark.gap.endsWith('%'));
        }
        checkLayout(plot);
        QCOMPARE(ui.window.height(), 715);
        QVERIFY(ui.find<TablePanel>().width() < 0.46 * ui.window.width());

        Driver::clickRow(table, 1);
        QCOMPARE(ui.document.panes()[0].heuristic, Heuristic::Landmarks);
        ui.settle();
        VERIFY_CONTAINS(rows.index(1, 0).data().toString(), "Landmarks");
        QCOMPARE(table.currentIndex().row(), 1); // it has not begun again
    }

    void theLabelsStayApartWhereTheDotsCoincide() {
        Driver ui;
        PayoffPlot plot(ui.session);
        for (const double micros : {0.0, 1.0, 9.9, 1e7}) {
            std::vector<BenchRow> rows(15);
            for (BenchRow& row : rows) {
                row.meanMicros = micros;
                row.prepareMicros = micros;
            }
            plot.setRows(rows);
            plot.resize(400, 0);
            checkLayout(plot);
        }
    }

    void aMethodThatRefusesTheMapSaysWhy() {
        Driver ui("S..#....|.#.#.5#.|.#...5.E");
        measure(ui);
        const auto& notes = ui.find<QLabel>("Notes on the table");
        VERIFY_CONTAINS(notes.text(), "hub-labels needs open cells that all weigh the same");
        ui.choose("What to compare on", "Between the markers");
        QVERIFY(notes.text().isEmpty());
        QTRY_VERIFY(notes.isVisible() && notes.text().contains("subgoal needs"));
    }
};

PATHLIGHT_SUITE(PayoffTest)
#include "payoff_test.moc"
