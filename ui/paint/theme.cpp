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
         .lightGround = 0xFDEFC8U,
         .heavyGround = 0xEBAC55U,
         .weightInk = 0x7A4404U,
         .heavyWeight = 0xA85A06U,
         .start = 0x16A150U,
         .end = 0xD92638U,
         .station = 0x1F63E0U,
         .sides = {{{0xC2E4FBU, 0xBDB9F7U, 0x3563D6U, 0x63E3D0U, 0x06808AU, 0x4A1FC4U},
                    {0xFCD9E8U, 0xEDB4DEU, 0xA8307FU, 0xFF9DCEU, 0xB31873U, 0x8C1257U}}},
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
         .lightGround = 0x544F45U,
         .heavyGround = 0x94631AU,
         .weightInk = 0xFFDFA0U,
         .heavyWeight = 0xFFC14DU,
         .start = 0x34D27BU,
         .end = 0xFF5A67U,
         .station = 0x5B9BFFU,
         .sides = {{{0x2C6A9CU, 0x5A52B8U, 0x6A9CFFU, 0x4FE0D6U, 0x7DF5ECU, 0xF3EEFFU},
                    {0x82446AU, 0x94489AU, 0xE06CB8U, 0xFF9AD4U, 0xFFB0DEU, 0xFFC6E7U}}},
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
         .lightGround = 0xFFEFA8U,
         .heavyGround = 0xF5B01EU,
         .weightInk = 0x3D1E00U,
         .heavyWeight = 0x8A4500U,
         .start = 0x007A29U,
         .end = 0xC80000U,
         .station = 0x0033CCU,
         .sides = {{{0xA9DBFFU, 0x9CB0FFU, 0x3A6CF0U, 0x2BF0D2U, 0x004A5AU, 0x2A0080U},
                    {0xFFC9E3U, 0xF5A3D8U, 0xC0308AU, 0xFF70BCU, 0x8A004DU, 0x70003FU}}},
         .shortest = 0x005A1EU,
         .scan = 0x003C99U,
         .series = {0x2A0080U, 0x005F73U, 0x9E0059U, 0x8A4500U}},
    }};
    return themes[std::size_t(look)];
}

QColor Theme::Search::over(const QColor& expanded, double shade) const {
    return mix(expanded, deep, 0.58 * shade);
}

QColor Theme::groundColour(double shade) const {
    constexpr double light = 0.22;
    return shade < light ? mix(floor, lightGround, shade / light)
                         : mix(lightGround, heavyGround, (shade - light) / (1 - light));
}

QColor Theme::bothColour(double shade) const {
    return mix(mix(floor, quietText, 0.2), mix(quietText, QColor(128, 132, 140), 0.6), 0.6 * shade);
}

QColor Theme::fog() const {
    return isDark() ? backdrop : mix(backdrop, quietText, 0.26);
}

QColor Theme::touched() const {
    return mix(sides[1].far, sides[1].open, 0.3);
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
