# shellcheck shell=bash
# Installs the other WGSL compilers, and exports what tools/webgpu.mjs needs to find them.

# Tint, inside Dawn's bindings for Node. Enough to compile shaders.
need_tint() {
  need_npm webgpu webgpu@0.6.2
  export WEBGPU_PREFIX=$cache/webgpu
}

# A Vulkan driver that runs on the processor, so that shaders can be executed without a GPU.
need_lavapipe() {
  [[ $(/sbin/ldconfig -p) == *libvulkan.so.1* ]] || apt_install libvulkan1
  need_conda lavapipe mesa-lavapipe=26.2.3
  VK_ICD_FILENAMES=$(echo "$cache"/lavapipe/share/vulkan/icd.d/lvp_icd.*.json)
  export VK_ICD_FILENAMES XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$cache}
}

# naga, inside Deno.
need_naga() {
  need_lavapipe
  need_conda deno deno=2.8.0
  export DENO=$cache/deno/bin/deno DENO_NO_UPDATE_CHECK=1
}
