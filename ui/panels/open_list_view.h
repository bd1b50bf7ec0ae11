#pragma once

#include "ui/canvas/session.h"

#include <QAbstractTableModel>
#include <QDeadlineTimer>
#include <QTableView>

namespace pathlight {

// The open cells in the order in which they will be taken, unless that would give away an answer.
class OpenListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using Row = RunView::Node;
    static constexpr std::size_t mostRows = 2000; // of each side

    using QAbstractTableModel::QAbstractTableModel;

    void show(const RunView& run, bool byPlace);
    void clear();
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] Point cellAt(int row) const {
        return {int(rows_[row].spot.x), int(rows_[row].spot.y)};
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    std::shared_ptr<const Narrator> narrator_; // it names and spells the values
    std::vector<Row> rows_;
};

// Pointing at a row points at its cell, and the other way round.
class OpenListView : public QTableView {
    Q_OBJECT

public:
    explicit OpenListView(Session& session);

    [[nodiscard]] const OpenListModel& list() const { return *model_; }

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void refresh();

    Session& session_;
    OpenListModel* model_;
    std::optional<std::pair<std::int64_t, std::size_t>> moment_; // when the rows were made
    bool byPlace_ = false;
    QDeadlineTimer rest_;
    bool following_ = false;
};

} // namespace pathlight
