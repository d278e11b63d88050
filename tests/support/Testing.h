#pragma once

#include "editor/pipeline/Preparing.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <stdexcept>

namespace skerry {

/// Keeps a test away from the user's settings and sound card, and seeds its property checks.
void isolateFromUser();

/// With every built-in plugin.
const EditorRegistry& testRegistry();

QString sourcePath(const QString& relative);

/// The value of a result that a test needs in order to go on.
template <typename AnyResult>
auto must(AnyResult&& result)
{
    if (!result)
        throw std::runtime_error(result.error().toString().toStdString());
    if constexpr (requires { *result; })
        return *std::forward<AnyResult>(result);
}

/// The message of a result that should have failed; empty if it did not.
template <typename T>
QString failureOf(const Result<T>& result)
{
    return result ? QString() : result.error().toString();
}

/// A project in a temporary folder. It has `assets/cube.obj`: a metre each way, with the origin in the middle of its
/// base.
class TestProject {
public:
    /// `entities` is YAML: one entity a line, with no indentation. A floor of 80 m lies under them, at height 0.
    explicit TestProject(const QString& entities = {});

    static TestProject copyOfSample(const QString& name);

    QString folder() const { return m_root.filePath("my project"); }
    QString path(const QString& relative) const { return folder() + '/' + relative; }
    QString levelPath() const { return path("levels/main.level.yaml"); }

    /// Beside the project, and cleared away with it.
    QString outside(const QString& name) const { return m_root.filePath(name); }

    QByteArray read(const QString& relative) const;
    void write(const QString& relative, const QByteArray& bytes) const;

    /// Every file but the cache.
    QMap<QString, QByteArray> files() const;

    PlayableLevel playable() const;

private:
    QTemporaryDir m_root;
};

/// The YAML of a solid box that stands on `base`.
QString box(const QString& id, glm::vec3 base, glm::vec3 size, glm::vec3 rotation = {});

struct ProgramRun {
    int status = -1;
    QString output;
    QString errors;

    QJsonObject json() const;
};

enum class ProgramDisplay : uint8_t { None, Inherited };

/// `program` is one of Skerry's, or a full path.
ProgramRun runProgram(const QString& program, const QStringList& arguments,
                      ProgramDisplay display = ProgramDisplay::None);

} // namespace skerry

#define SKERRY_COMPARE_NEAR(actual, expected, tolerance)                                                               \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not within %2 of %3").arg(actual).arg(tolerance).arg(expected)))

#define SKERRY_VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

/// For a test that needs no display.
#define SKERRY_TEST_MAIN(TestClass)                                                                                    \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        skerry::isolateFromUser();                                                                                     \
        const QCoreApplication application(argc, argv);                                                                \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
