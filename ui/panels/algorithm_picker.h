#pragma once

#include <QComboBox>

namespace pathlight {

// The catalog, under headings that say what each group promises.
class AlgorithmPicker : public QComboBox {
    Q_OBJECT

public:
    AlgorithmPicker();

    // With stations on the map, only the algorithms that visit them can be picked.
    void display(const std::string& algorithm, bool hasStations);

signals:
    void picked(const std::string& algorithm);
};

} // namespace pathlight
