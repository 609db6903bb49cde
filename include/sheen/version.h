#pragma once

#define SHEEN_VERSION "0.1.0"
