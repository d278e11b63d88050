#include "editor/ui/Dialogs.h"

#include "editor/pipeline/Templates.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace skerry {

namespace {

/// A form whose first row is a folder, typed or browsed to.
class FolderDialog : public QDialog {
public:
    FolderDialog(QWidget* parent, const QString& title, const QString& suggested)
        : QDialog(parent), m_form(new QFormLayout(this)), m_folder(new QLineEdit(suggested))
    {
        setWindowTitle(title);
        m_folder->setMinimumWidth(380);
        m_folder->selectAll();
        auto* browse = new QPushButton(Text::tr("Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this] {
            const QFileInfo current(folder());
            if (const QString chosen = QFileDialog::getExistingDirectory(this, Text::tr("Put It In"), current.path());
                !chosen.isEmpty())
                m_folder->setText(QDir(chosen).filePath(current.fileName()));
        });
        auto* row = new QHBoxLayout;
        row->addWidget(m_folder);
        row->addWidget(browse);
        m_form->addRow(Text::tr("Folder"), row);
    }

    void addRow(const QString& label, QWidget* field) { m_form->addRow(label, field); }

    /// A typed path is taken from the home folder, as `~/` or with nothing before it.
    QString folder() const
    {
        const QString text = m_folder->text().trimmed();
        return QDir::cleanPath(QDir::home().absoluteFilePath(text.startsWith("~/") ? text.mid(2) : text));
    }

    bool run(const QString& acceptText)
    {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* acceptButton = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
        connect(m_folder, &QLineEdit::textChanged, acceptButton,
                [=](const QString& text) { acceptButton->setDisabled(text.trimmed().isEmpty()); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(buttons);
        acceptButton->setDefault(true);
        return exec() == QDialog::Accepted;
    }

private:
    QFormLayout* m_form;
    QLineEdit* m_folder;
};

} // namespace

void showError(QWidget* parent, const QString& title, const Error& error)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, error.toString(), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::AcceptRole));
    box.setDefaultButton(buttons.first());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

std::optional<NewProjectChoice> askForNewProject(QWidget* parent, const QString& templateName)
{
    FolderDialog dialog(parent, Text::tr("New Project"), QDir::home().filePath(Text::tr("My Game")));
    auto* templates = new QComboBox;
    templates->addItems(templateNames());
    templates->setCurrentText(templateName);
    dialog.addRow(Text::tr("Template"), templates);
    if (!dialog.run(Text::tr("Create")))
        return std::nullopt;
    return NewProjectChoice{dialog.folder(), templates->currentText()};
}

std::optional<QString> askForExportFolder(QWidget* parent, const QString& suggested)
{
    FolderDialog dialog(parent, Text::tr("Export Game"), suggested);
    return dialog.run(Text::tr("Export")) ? std::optional(dialog.folder()) : std::nullopt;
}

} // namespace skerry
