// Typing a heuristic of one's own.
#include "tests/ui/driver.h"
#include "ui/widgets/formula_box.h"

#include <QComboBox>
#include <QLabel>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Through the window, so that any key that is a command would act.
void typeOver(Driver& ui, const QString& text) {
    QTest::mouseClick(ui.find<FormulaBox>().viewport(), Qt::LeftButton);
    QTest::keyClick(ui.window.windowHandle(), Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text) {
        QTest::keyClick(ui.window.windowHandle(), letter.toLatin1());
    }
    ui.settle();
}

QString verdict(Driver& ui) {
    QString text;
    for (const QLabel* label : ui.window.findChildren<QLabel*>("verdict")) {
        text += label->text();
    }
    return text;
}

} // namespace

class FormulaBoxTest : public QObject {
    Q_OBJECT

private slots:
    void theResultAndTheVerdictFollowTheTyping() {
        Driver ui("S....|..#..|....E");
        QVERIFY(!ui.window.findChild<FormulaBox*>()->isVisible());
        ui.press("Formula");
        QCOMPARE(ui.find<FormulaBox>().toPlainText(), "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)");
        typeOver(ui, "dx + dy");
        QCOMPARE(ui.document.panes()[0].formula, "dx + dy");
        QCOMPARE(ui.find<QComboBox>("Heuristic").currentText(), "Your formula");
        QVERIFY(verdict(ui).startsWith("Not admissible") && verdict(ui).contains("Not consistent"));
        QVERIFY(ui.player.activePane().run().result());
        ui.press("Allow diagonal");
        ui.settle();
        QVERIFY(verdict(ui).startsWith("Admissible") && verdict(ui).contains("Consistent"));
        typeOver(ui, "1 - x");
        QVERIFY(verdict(ui).contains("negative at cell 2,0"));
    }

    void aMistakeIsPointedAtAndChangesNothing() {
        Driver ui("S....|..#..|....E");
        ui.press("Formula");
        const QString map = ui.text();
        const Tool tool = ui.session.editor.settings().tool;
        const QString typed = "dx + <b> abcdefghijklmnopqrstuvwxyz 0123456789 ,.-=[]";
        typeOver(ui, typed);
        auto& box = ui.find<FormulaBox>();
        QCOMPARE(box.toPlainText(), typed);
        QVERIFY(ui.text() == map && ui.session.editor.settings().tool == tool);
        QCOMPARE(ui.document.panes()[0].formula, "dx ");
        QVERIFY(verdict(ui).startsWith("At character 6"));
        QCOMPARE(box.extraSelections().front().cursor.selectedText(), "<");
        ui.keys("Esc");
        QCOMPARE(box.toPlainText(), "dx ");
        QVERIFY(ui.canvas().hasFocus());
    }

    void faultsAreMarkedOnTheMap() {
        Driver ui("S....|.....|....E");
        ui.press("Formula");
        const auto isMarked = [&](Point cell) {
            const int side = ui.at({1, 0}).x() - ui.at({0, 0}).x();
            const QPoint corner = ui.at(cell) + QPoint(side, side) * 0.45;
            return ui.picture().pixelColor(corner) == ui.session.theme().end;
        };
        typeOver(ui, "x == 1 && y == 2 ? 9 : 0");
        QVERIFY(isMarked({1, 2}) && !isMarked({2, 2}));
        typeOver(ui, "x == 1 && y == 2 ? 3 : 0");
        QVERIFY(!isMarked({1, 2}));
    }

    void aLookAtAnotherHeuristicLosesNothing() {
        Driver ui("S....|..#..|....E");
        ui.choose("Heuristic", "Your formula"); // which shows the box
        typeOver(ui, "dx / 2");
        ui.choose("Heuristic", "Chebyshev");
        QVERIFY(ui.document.panes()[0].formula.empty());
        QCOMPARE(ui.find<FormulaBox>().toPlainText(), "max(dx, dy)");
        ui.choose("Heuristic", "Your formula");
        QCOMPARE(ui.document.panes()[0].formula, "dx / 2");
    }
};

PATHLIGHT_SUITE(FormulaBoxTest)
#include "formula_box_test.moc"
