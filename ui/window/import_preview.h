#pragma once

#include "ui/paint/overview.h"
#include "ui/paint/viewport.h"

#include <QItemSelectionModel>
#include <QWidget>

namespace pathlight {

// The map as it would be opened, with an outline round the cells of some kinds.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    ImportPreview();

    void setMap(Map map);
    void showArt(bool shows);
    // The grid whose kinds are outlined and picked.
    void setDraft(Grid draft);
    void outline(std::vector<KindId> kinds);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] QSize sizeHint() const override { return {520, 420}; }

signals:
    void picked(pathlight::KindId kind, QItemSelectionModel::SelectionFlag how);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] KindId kindAt(const Viewport& view, QPointF position) const;
    [[nodiscard]] QImage outlines() const;

    Map map_;
    Grid draft_;
    std::vector<KindId> outlined_;
    QPoint swept_; // how far a drag has picked
    bool showsArt_ = false;
    Overview overview_;
};

} // namespace pathlight
