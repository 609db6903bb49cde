#pragma once

#include "src/cli/command.h"

namespace sheen::cli {

// Each is defined in the file of its name.
extern const Command kCheckCommand;
extern const Command kEvalCommand;
extern const Command kLinkCommand;
extern const Command kFoldCommand;
extern const Command kCompileCommand;
extern const Command kRunCommand;
extern const Command kTestCommand;
extern const Command kProveCommand;
extern const Command kReflectCommand;
extern const Command kBatchCommand;
extern const Command kLspCommand;

// In the order of --help.
inline constexpr const Command* kCommands[] = {
    &kCheckCommand,   &kEvalCommand,  &kLinkCommand, &kFoldCommand,
    &kCompileCommand, &kRunCommand,   &kTestCommand, &kProveCommand,
    &kReflectCommand, &kBatchCommand, &kLspCommand,
};

}  // namespace sheen::cli
