#include "runtime/core/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <vector>

namespace skerry {

namespace {

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const int replaced = diagonal + (letter.toLower() == to[i].toLower() ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString suggestion(const QString& word, const QStringList& valid)
{
    QString nearest;
    int nearestDistance = std::max(2, static_cast<int>(word.size()) / 3) + 1;
    for (const QString& candidate : valid) {
        if (const int distance = editDistance(word.left(64), candidate.left(64)); distance < nearestDistance) {
            nearest = candidate;
            nearestDistance = distance;
        }
    }
    if (!nearest.isEmpty())
        return Text::tr("Did you mean '%1'?").arg(nearest);
    if (valid.isEmpty())
        return Text::tr("There is nothing to choose from.");
    constexpr int mostListed = 24;
    return Text::tr("Choose from: %1.")
        .arg(valid.mid(0, mostListed).join(", ") + (valid.size() > mostListed ? ", …" : ""));
}

QString numberText(float value)
{
    std::array<char, 64> digits{};
    // Adding zero turns -0 into 0.
    const auto end = std::to_chars(digits.begin(), digits.end(), value + 0.0F, std::chars_format::fixed);
    return QString::fromLatin1(digits.data(), end.ptr - digits.data());
}

} // namespace skerry
