// delete_tokens STEP FILE...: deletes every STEPth token of each valid shader, one at a time.

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>

#include "test/api/deletions.h"

int main(int argc, char** argv) {
  const size_t step = argc > 2 ? std::strtoul(argv[1], nullptr, 10) : 0;
  if (step == 0) {
    std::cerr << "usage: delete_tokens STEP FILE...\n";
    return 2;
  }
  sheen::Deletions counts;
  for (const char* path : std::span(argv, argc).subspan(2)) {
    std::ifstream file(path, std::ios::binary);
    sheen::DeleteTokens({std::istreambuf_iterator<char>(file), {}}, step, counts);
  }
  std::cout << counts.tries << " deletions; " << counts.with_errors << " gave errors, and "
            << counts.with_one_error << " of those just one\n"
            << "The other constants kept their values in " << counts.with_constants_kept << " of "
            << counts.with_constants << " tries that had any\n";
  const bool is_enough = counts.with_constants_kept * 100 >= counts.with_constants * 95;
  return counts.with_constants > 0 && is_enough ? 0 : 1;
}
