#include "ui/paint/theme.h"

#include <cmath>

namespace pathlight {

const Theme& themeFor(Look look) {
    static const std::array<Theme, 3> themes{{
        {.window = 0xFAFBFCU,
         .backdrop = 0xECEFF4U,
         .border = 0xD5DBE4U,
         .text = 0x1C2430U,
         .quietText = 0x5A6678U,
         .accent = 0x5B3FD6U,
         .floor = 0xFFFFFFU,
         .gridLine = QColor(40, 55, 80, 24),
         .wall = 0x2C3645U,
         .lightWeight = 0xFDE7AEU,
         .heavyWeight = 0xA85A06U,
         .start = 0x16A150U,
         .end = 0xD92638U,
         .station = 0x1F63E0U,
         .sides = {{{0xD3EEF8U, 0xBFC0F4U, 0x0FA3B1U, 0x5127C9U},
                    {0xFCE3EEU, 0xEDB4DEU, 0xD6409FU, 0xB0206FU}}},
         .shortest = 0x0B7A3BU,
         .scan = 0x3D7DCAU,
         .series = {0x5127C9U, 0x0A8794U, 0xC42A86U, 0xC2600AU}},
        {.window = 0x1D222BU,
         .backdrop = 0x14181FU,
         .border = 0x343C4AU,
         .text = 0xE6EAF0U,
         .quietText = 0x9AA6B8U,
         .accent = 0xA995FFU,
         .floor = 0x39424FU,
         .gridLine = QColor(0, 0, 0, 46),
         .wall = 0x07090CU,
         .lightWeight = 0x8F6F2EU,
         .heavyWeight = 0xFFC14DU,
         .start = 0x34D27BU,
         .end = 0xFF5A67U,
         .station = 0x5B9BFFU,
         .sides = {{{0x356D8CU, 0x5E58B0U, 0x4FE0E6U, 0xF3EEFFU},
                    {0x7A4465U, 0x9A4E9AU, 0xFF8FD0U, 0xFFB3DFU}}},
         .shortest = 0x7CF0ACU,
         .scan = 0x8FC1FFU,
         .series = {0xCDBFFFU, 0x4FE0E6U, 0xFF8FD0U, 0xFFB65CU}},
        {.window = 0xFFFFFFU,
         .backdrop = 0xFFFFFFU,
         .border = 0x000000U,
         .text = 0x000000U,
         .quietText = 0x000000U,
         .accent = 0x0000C8U,
         .floor = 0xFFFFFFU,
         .gridLine = QColor(0, 0, 0, 110),
         .wall = 0x000000U,
         .lightWeight = 0xFFD966U,
         .heavyWeight = 0x8A4500U,
         .start = 0x007A29U,
         .end = 0xC80000U,
         .station = 0x0033CCU,
         .sides = {{{0xA9DBFFU, 0x8FA8FFU, 0x005F73U, 0x2A0080U},
                    {0xFFC9E3U, 0xF093D0U, 0x9E0059U, 0x70003FU}}},
         .shortest = 0x005A1EU,
         .scan = 0x003C99U,
         .series = {0x2A0080U, 0x005F73U, 0x9E0059U, 0x8A4500U}},
    }};
    return themes[std::size_t(look)];
}

QColor Theme::weightColour(Weight weight) const {
    // Most maps keep to single figures, so those get most of the range.
    return weight <= 1 ? floor : mix(lightWeight, heavyWeight, (weight - 2.0) / (weight + 6.0));
}

QColor Theme::bothColour() const {
    return mix(floor, quietText, 0.16);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int a, int b) { return int(std::lround(a + (b - a) * share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(float(opacity));
    return colour;
}

QColor inkOn(const QColor& colour) {
    return qGray(colour.rgb()) > 135 ? QColor(0x14181FU) : QColor(Qt::white);
}

} // namespace pathlight
