#include "ui/panels/setting_control.h"

#include "ui/text/figures.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QComboBox>

namespace pathlight {
namespace {

using Value = Setting::Value;

SettingControl switchControl(const Setting& setting, const SettingControl::Edit& edit) {
    auto* box = new QCheckBox(translated(setting.label));
    box->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the map
    QObject::connect(box, &QCheckBox::clicked, box, [edit](bool on) { edit(on); });
    return {box, [box](const Value& value) { box->setChecked(std::get<bool>(value)); }};
}

SettingControl choiceControl(const Setting& setting, const SettingControl::Edit& edit) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    for (const char* title : setting.choices.titles) {
        box->addItem(translated(title));
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [edit](int index) { edit(std::size_t(index)); });
    return {box,
            [box](const Value& value) { box->setCurrentIndex(int(std::get<std::size_t>(value))); }};
}

SettingControl numberControl(const Setting& setting, const SettingControl::Edit& edit) {
    constexpr double mostTyped = 1e12; // above any path's cost
    // In an optional field, the lowest number stands for nothing. A whole one has a number to
    // spare.
    const bool optional = setting.usual() == Value();
    const int spare = optional && setting.kind == Setting::Kind::Whole ? 1 : 0;
    auto* box =
        new NumberBox(setting.range.lowest - spare, std::min(setting.range.highest, mostTyped),
                      setting.kind == Setting::Kind::Whole ? 0 : 6);
    box->setSingleStep(setting.range.step);
    if (const QString unit = translated(setting.unit); !unit.isEmpty()) {
        box->setSuffix(' ' + unit);
    }
    box->setSpecialValueText(translated(setting.unsetTitle));
    QObject::connect(box, &NumberBox::edited, box, [=](double number) {
        edit(optional && number == box->minimum() ? Value() : number);
    });
    return {box, [box](const Value& value) {
                box->display(value == Value() ? box->minimum() : std::get<double>(value));
            }};
}

} // namespace

SettingControl controlFor(const Setting& setting, const SettingControl::Edit& edit) {
    const auto make = setting.kind == Setting::Kind::Switch   ? switchControl
                      : setting.kind == Setting::Kind::Choice ? choiceControl
                                                              : numberControl;
    SettingControl control = make(setting, edit);
    control.widget->setAccessibleName(translated(setting.label));
    control.widget->setToolTip(translated(setting.help));
    return control;
}

} // namespace pathlight
