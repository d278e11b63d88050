#include "tests/support/CityRig.h"

namespace skerry {

TestProject cityProject(const QString& city, const QString& others)
{
    TestProject project;
    QString text = "format: 1\nentities:\n  town: {city: {" + city + "}}\n";
    for (const QString& line : others.split('\n', Qt::SkipEmptyParts))
        text += "  " + line.trimmed() + '\n';
    project.write("levels/main.level.yaml", text.toUtf8());
    return project;
}

city::VoxelScenery::Handle townOn(const Stage& stage)
{
    return city::VoxelScenery::shownBy(stage.find(EntityId("town"), "city"));
}

TownPlaces placesOf(const Stage& stage)
{
    const auto town = townOn(stage)->origin().generated;
    TownPlaces places{town->plan().street()};
    for (int lot = 0; lot < std::ssize(town->plan().lots); ++lot)
        std::ranges::copy(town->roomsOf(lot), std::back_inserter(places.rooms));
    return places;
}

CityRig::CityRig(const TestProject& project) : m_bench(must(Workbench::open(project.folder(), {}, testRegistry())))
{
    waitUntilPrepared();
}

int CityRig::building(int floors) const
{
    const std::vector<city::Lot> lots = must(city().plan).lots;
    const auto found = std::ranges::find_if(lots, [&](const city::Lot& lot) { return lot.floors() >= floors; });
    if (found == lots.end())
        throw std::runtime_error("The city has no such building");
    return static_cast<int>(found - lots.begin());
}

void CityRig::set(const QString& component, const QString& property, const Value& value)
{
    Transaction transaction(document(), "Set");
    must(transaction.set(EntityId("town"), component, property, value));
    transaction.commit();
}

void CityRig::waitUntilPrepared()
{
    m_bench->hurry();
    waitFor([this] { return m_bench->isPrepared() && !m_bench->jobs().isBusy(); });
}

} // namespace skerry
