#include <stdio.h>
#include <string.h>

#include "sheen/sheen.h"

static const char kSource[] = "const light = normalize(vec3f(0, 3, 4));";

/* Prints the diagnostics of a step, and frees them. */
static void report(sheen_diagnostics* diagnostics) {
  char* text = NULL;
  if (sheen_diagnostics_render(diagnostics, false, &text) == SHEEN_OK) fputs(text, stderr);
  sheen_string_free(text);
  sheen_diagnostics_free(diagnostics);
}

int main(void) {
  sheen_module* module = NULL;
  sheen_diagnostics* diagnostics = NULL;
  sheen_value* light = NULL;
  float buffer[3];

  sheen_status status = sheen_compile(kSource, strlen(kSource), NULL, &module, &diagnostics);
  report(diagnostics);
  if (status == SHEEN_OK) status = sheen_module_find_constant(module, "light", &light);
  if (status == SHEEN_OK) status = sheen_value_to_bytes(light, buffer, sizeof buffer, NULL);
  if (status == SHEEN_OK) printf("light is %g %g %g\n", buffer[0], buffer[1], buffer[2]);

  sheen_value_free(light);
  sheen_module_free(module);
  return status == SHEEN_OK ? 0 : 1;
}
