#include "plugins/city/editor/LotEditing.h"

namespace skerry::city {

LotEditor::LotEditor(Document& document, const LevelCity& city, int lot)
    : m_document(document), m_city(city.id), m_lot(city.plan->lots[lot]),
      m_rows(std::get<Rows>(document.level().entities[city.id].fieldsOf(typeOf<City>().name).value("lots", Rows())))
{
    if (m_lot.choice >= 0)
        m_fields = m_rows[m_lot.choice].fields;
}

Fields LotEditor::outcome() const
{
    return tableOf<LotChoice>().write(
        {m_lot.center(), m_lot.use, m_lot.seed, m_lot.floors(), static_cast<float>(m_lot.floorHeight) / cellsPerMetre,
         glm::vec2(m_lot.roomBays * 2), m_lot.windows, m_lot.clutter, true, m_lot.metres()});
}

void LotEditor::lock()
{
    m_fields = outcome();
    commit(Text::tr("Lock Lot"));
}

void LotEditor::unlock()
{
    const Fields own = tableOf<City>().write(m_document.level().entities[m_city].get<City>());
    for (const char* property : {"floor_height", "room_size", "windows", "clutter"}) {
        if (m_fields.value(property) == own[property])
            m_fields.remove(property);
    }
    m_fields.remove("locked");
    m_fields.remove("size");
    commit(Text::tr("Unlock Lot"));
}

void LotEditor::reroll(int seed)
{
    m_fields["seed"] = seed;
    if (m_lot.use == LotUse::Empty)
        m_fields.remove("use");
    commit(Text::tr("Re-roll Lot"));
}

void LotEditor::clear()
{
    m_fields["use"] = QString("empty");
    commit(Text::tr("Clear Lot"));
}

void LotEditor::set(const QString& property, const std::optional<Value>& value, const QString& gesture)
{
    setField(m_fields, property, value);
    commit(Text::tr("Override Lot"), gesture);
}

void LotEditor::reset()
{
    m_fields.clear();
    commit(Text::tr("Reset Lot"));
}

void LotEditor::commit(const QString& text, const QString& gesture)
{
    m_fields["at"] = m_lot.center();
    const auto row = m_lot.choice >= 0 ? m_rows.begin() + m_lot.choice : m_rows.emplace(m_rows.end());
    row->fields = m_fields;
    if (m_fields.size() == 1)
        m_rows.erase(row);
    Transaction transaction(m_document, text);
    if (transaction.set(m_city, typeOf<City>().name, "lots",
                        m_rows.empty() ? std::nullopt : std::optional<Value>(m_rows)))
        transaction.commit(gesture);
}

} // namespace skerry::city
