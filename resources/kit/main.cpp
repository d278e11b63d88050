#include "resources/kit/Kit.h"

#include <exception>
#include <iostream>

int main(int argc, char* argv[])
{
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: skerry-kit OUTPUT_DIR\nWrites the starter kit's models, images and sounds.\n";
        return 2;
    }
    try {
        skerry::kit::writeKit(QString::fromLocal8Bit(argv[1]));
    } catch (const std::exception& error) {
        std::cerr << "skerry-kit: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
