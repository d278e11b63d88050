#include "editor/ui/ListEditor.h"

#include "editor/ui/PropertyForm.h"
#include "editor/ui/Theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace skerry {

namespace {

class ListWidget : public QWidget {
public:
    ListWidget(const Property& property, const Workbench& bench, EditHandler edited)
        : m_property(property), m_bench(bench), m_edited(std::move(edited)), m_layout(new QVBoxLayout(this)),
          m_add(new QPushButton(icon("add"), Text::tr("Add")))
    {
        m_layout->setContentsMargins({});
        m_layout->setSpacing(4);
        m_layout->addWidget(m_add);
        m_add->setAutoDefault(false);
        connect(m_add, &QPushButton::clicked, this,
                [this] { change([](Rows& rows) { rows.push_back(rows.empty() ? Row() : rows.back()); }); });
    }

    void showRows(const Rows& rows)
    {
        m_rows = rows;
        for (; m_forms.size() > rows.size(); m_forms.pop_back()) {
            m_forms.back()->parentWidget()->hide();
            m_forms.back()->parentWidget()->deleteLater();
        }
        while (m_forms.size() < rows.size())
            addItem(static_cast<int>(m_forms.size()));
        for (size_t i = 0; i < rows.size(); ++i)
            m_forms[i]->showFields(rows[i].fields);
        m_add->setEnabled(static_cast<float>(rows.size()) < m_property.range.max);
    }

private:
    void change(const std::function<void(Rows&)>& edit, bool continues = false)
    {
        Rows rows = m_rows;
        edit(rows);
        m_edited(rows, continues);
    }

    void addItem(int index)
    {
        QToolButton* earlier = makeSmallButton("up", Text::tr("Move up"));
        earlier->setEnabled(index > 0);
        connect(earlier, &QToolButton::clicked, this,
                [this, index] { change([=](Rows& rows) { std::swap(rows[index], rows[index - 1]); }); });
        QToolButton* remove = makeSmallButton("close", Text::tr("Remove this item"));
        connect(remove, &QToolButton::clicked, this,
                [this, index] { change([=](Rows& rows) { rows.erase(rows.begin() + index); }); });
        auto* title = new QLabel(labelOf(m_property.rowType->name) + ' ' + QString::number(index + 1));
        title->setObjectName("hint");
        auto* header = new QHBoxLayout;
        header->addWidget(title, 1);
        header->addWidget(earlier);
        header->addWidget(remove);

        const auto edit = [this, index](const QString& property, const std::optional<Value>& value, bool continues) {
            if (index < std::ssize(m_rows))
                change([&](Rows& rows) { setField(rows[index].fields, property, value); }, continues);
        };
        auto* card = new QFrame;
        card->setObjectName("listItem");
        auto* layout = new QVBoxLayout(card);
        layout->setContentsMargins(6, 2, 0, 4);
        layout->setSpacing(0);
        layout->addLayout(header);
        layout->addWidget(m_forms.emplace_back(new PropertyForm(*m_property.rowType, m_bench, edit)));
        m_layout->insertWidget(m_layout->indexOf(m_add), card);
    }

    const Property& m_property;
    const Workbench& m_bench;
    EditHandler m_edited;
    QVBoxLayout* m_layout;
    QPushButton* m_add;
    Rows m_rows;
    std::vector<PropertyForm*> m_forms;
};

} // namespace

PropertyEditor makeListEditor(const Property& property, const Workbench& bench, const EditHandler& edited)
{
    auto* list = new ListWidget(property, bench, edited);
    return {list, [list](const Value& value) { list->showRows(std::get<Rows>(value)); }};
}

} // namespace skerry
