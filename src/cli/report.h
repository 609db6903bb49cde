#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/diagnostic.h"
#include "src/batch/json.h"
#include "src/cli/command.h"
#include "src/cli/coverage.h"
#include "src/cli/root.h"

namespace sheen::cli {

enum class ReportFormat : uint8_t {
  kText,
  kJson,    // One object, at the end.
  kSilent,  // For a command whose results hold their own diagnostics.
};

// A diagnostic in the form of its report. A Diagnostic would keep its whole module in memory.
struct Finding {
  Finding(const Diagnostic& diagnostic, ReportFormat format, Color color);

  std::string identity;  // The same wherever the same fault is found.
  Severity severity;
  std::string text;
  std::shared_ptr<batch::Json> json;
};

// What came of one job.
struct Findings {
  std::vector<Finding> list = {};
  std::optional<std::string> failure = {};
  uint64_t fingerprint = 0;
  std::shared_ptr<batch::Json> bounds = {};
};

// Reports each fault once, with the variants that have it, and sums up the run.
class Report {
 public:
  explicit Report(ReportFormat format);

  // Takes the variants of each root in order. Returns what to print now, on standard error.
  std::string Add(const Root& root, size_t variant, Findings findings);
  // The same for faults of the whole run.
  std::string AddGeneral(std::span<const Finding> findings);

  bool has_variants() const { return variants_ > files_; }
  // As in "Checked 2 files: no errors".
  std::string Summary(std::string_view verb, const Coverage& coverage) const;
  std::string TakeJson(const Coverage& coverage);
  ExitStatus status() const;

 private:
  struct Merged {
    Finding finding;
    std::vector<size_t> variants = {};
  };

  // The root whose variants are coming in.
  struct Current {
    std::vector<Merged> merged;
    std::map<std::string, size_t> index_by_identity;
    std::optional<std::string> failure;
    std::set<uint64_t> fingerprints;
    bool has_error = false;
    std::map<size_t, std::shared_ptr<batch::Json>> bounds;  // By variant.
  };

  std::string FinishRoot(const Root& root);
  void AddRootAsJson(const Root& root);
  void Count(const Finding& finding);

  ReportFormat format_;
  Current current_;
  std::set<std::string> told_;  // A fault in a shared file is found from many roots.
  std::shared_ptr<batch::Json> json_;

  size_t files_ = 0;
  size_t variants_ = 0;
  size_t identical_variants_ = 0;
  size_t errors_ = 0;
  size_t warnings_ = 0;
  size_t wrong_files_ = 0;
  size_t failed_files_ = 0;
};

}  // namespace sheen::cli
