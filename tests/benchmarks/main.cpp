#include "tests/support/EditorDriver.h"

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    skerry::isolateFromUser();
    skerry::configureGraphics();
    // Benchmarks that open a window report an error of their own where there is no display.
    if (!skerry::checkDisplay())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    skerry::setUpApplication(application);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
