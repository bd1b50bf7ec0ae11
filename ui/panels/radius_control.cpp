#include "ui/panels/radius_control.h"

#include "core/map/metres.h"
#include "ui/document/document.h"
#include "ui/widgets/number_box.h"

namespace pathlight {

SettingControl radiusControl(const Document& document, const SettingControl::Edit& edit) {
    const Setting::Range range = setting::radius.range;
    const SettingControl plain = controlFor(setting::radius, [&document, edit,
                                                              range](const Setting::Value& value) {
        const Map& map = document.map();
        edit(map.frame ? std::min(inCells(map, std::get<double>(value)), range.highest) : value);
    });
    const auto display = [&document, plain, range](const Setting::Value& value) {
        const std::optional<Frame>& frame = document.map().frame;
        const double cell = frame ? frame->resolution : 1;
        auto* box = qobject_cast<NumberBox*>(plain.widget);
        // Any of the three would undo what is being typed.
        if (const QString suffix = frame ? " m" : "";
            box->suffix() != suffix || box->singleStep() != range.step * cell) {
            box->setSuffix(suffix);
            box->setSingleStep(range.step * cell);
            box->setMaximum(range.highest * cell);
        }
        plain.display(std::get<double>(value) * cell);
    };
    return {plain.widget, display};
}

} // namespace pathlight
