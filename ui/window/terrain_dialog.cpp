#include "ui/window/terrain_dialog.h"

#include "core/map/kinds.h"
#include "core/query/words.h"
#include "ui/document/document.h"
#include "ui/text/typed_cost.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace pathlight {
namespace {

enum Column : std::uint8_t { ColourColumn, NameColumn, CostColumn, CellsColumn };

class TerrainDialog : public FormDialog {
public:
    TerrainDialog(QWidget* parent, Map map)
        : FormDialog(parent, QObject::tr("Terrains")), map_(std::move(map)),
          table_(new QTableWidget(int(map_.grid.kinds().size()), 4)), note_(plainLabel()) {
        table_->setAccessibleName(QObject::tr("Terrains"));
        table_->setHorizontalHeaderLabels({QObject::tr("Colour"), QObject::tr("Name"),
                                           QObject::tr("Cost"), QObject::tr("Cells")});
        table_->horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        table_->horizontalHeader()->setDefaultSectionSize(84);
        table_->verticalHeader()->hide();
        table_->setSelectionMode(QAbstractItemView::SingleSelection);
        table_->setTabKeyNavigation(false);
        table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
        table_->setMinimumWidth(440);
        table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + 4 +
                               std::min(table_->rowCount(), 10) * table_->rowHeight(0));
        const std::vector<std::int64_t> counts = countKinds(map_.grid);
        for (int row = 0; row < table_->rowCount(); ++row) {
            addRow(row, map_.grid.kinds()[row], counts[row + 1]);
        }
        connect(table_, &QTableWidget::itemClicked, this, &TerrainDialog::pickColour);
        connect(table_, &QTableWidget::itemActivated, this, &TerrainDialog::pickColour);
        note_->setText(QObject::tr("A cost is a decimal, such as 0.5, or the word wall."));
        form().addRow(table_);
        form().addRow(note_);
        table_->setFocus();
    }

    [[nodiscard]] const Map& map() const { return map_; }

    // It stays open on a cost that is refused, so that nothing typed is lost.
    void accept() override {
        table_->setCurrentItem(nullptr); // which takes in the cell being typed
        try {
            changeKinds(map_, kinds());
            FormDialog::accept();
        } catch (const InputError& error) {
            QString text = error.what();
            text[0] = text[0].toUpper();
            QPalette colours = note_->palette();
            colours.setColor(QPalette::WindowText, appliedTheme().end);
            note_->setPalette(colours);
            note_->setText(text + '.');
        }
    }

private:
    void addRow(int row, const Kind& kind, std::int64_t cells) {
        const std::array<std::string, 4> texts{"", kind.name, cellCostText(kind.cost.value()),
                                               words::count(cells)};
        for (const Column column : {ColourColumn, NameColumn, CostColumn, CellsColumn}) {
            auto* item = new QTableWidgetItem(QString::fromStdString(texts[column]));
            if (column == ColourColumn || column == CellsColumn) {
                item->setFlags(Qt::ItemIsEnabled);
            }
            table_->setItem(row, column, item);
        }
        table_->item(row, ColourColumn)->setBackground(QColor(kind.colour));
        table_->item(row, CellsColumn)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }

    void pickColour(QTableWidgetItem* item) {
        if (item->column() != ColourColumn) {
            return;
        }
        if (const QColor colour = QColorDialog::getColor(item->background().color(), this);
            colour.isValid()) {
            item->setBackground(colour);
        }
    }

    [[nodiscard]] std::vector<Kind> kinds() const {
        std::vector<Kind> kinds(map_.grid.kinds().begin(), map_.grid.kinds().end());
        for (int row = 0; row < table_->rowCount(); ++row) {
            const auto text = [&](Column column) {
                return table_->item(row, column)->text().trimmed();
            };
            Kind& kind = kinds[row];
            kind.name = text(NameColumn).isEmpty() ? kind.key : text(NameColumn).toStdString();
            kind.colour = table_->item(row, ColourColumn)->background().color().rgb() & RGB_MASK;
            kind.cost = parseTypedCost(text(CostColumn));
        }
        return kinds;
    }

    Map map_;
    QTableWidget* table_;
    QLabel* note_;
};

} // namespace

void editTerrains(QWidget* parent, Document& document) {
    TerrainDialog dialog(parent, document.map());
    if (dialog.exec() == QDialog::Accepted) {
        document.edit(dialog.map(), QObject::tr("Change terrains"));
    }
}

} // namespace pathlight
