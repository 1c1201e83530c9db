// pack_words LIST OUTPUT: converts a text list to the binary format of `WordTable`.
#include "core/text/word_table.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: pack_words LIST OUTPUT\n";
        return 2;
    }
    const std::ifstream in(argv[1], std::ios::binary);
    std::ostringstream list;
    list << in.rdbuf();
    std::ofstream out(argv[2], std::ios::binary);
    out << mw::WordTable::pack(list.str()) << std::flush;
    return in && out ? 0 : 1;
}
