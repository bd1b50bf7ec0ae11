#pragma once

#include <QComboBox>

#include <optional>

namespace pathlight {

// The catalog, under headings that say what each group promises.
class AlgorithmPicker : public QComboBox {
    Q_OBJECT

public:
    AlgorithmPicker();

    // With stations on the map, only the algorithms that visit them are listed.
    void display(const std::string& algorithm, bool hasStations);

signals:
    void picked(const std::string& algorithm);

private:
    void list(bool hasStations);
    void addHeading(const QString& title, const QString& promise);

    std::optional<bool> forStations_; // what the list was made for
};

} // namespace pathlight
