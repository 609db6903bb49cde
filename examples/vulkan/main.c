/* Compiles a compute shader with Sheen, and runs it on the first Vulkan device.
 *
 *   cc main.c $(pkg-config --cflags --libs sheen vulkan)
 *
 * It leaves its Vulkan objects for the end of the process to free. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#include "sheen/sheen.h"

enum { COUNT = 8 };

static const char kSource[] =
    "override power = 2u;\n"
    "@group(0) @binding(0) var<storage, read_write> numbers: array<u32>;\n"
    "@compute @workgroup_size(64) fn raise(@builtin(global_invocation_id) id: vec3u) {\n"
    "  if id.x >= arrayLength(&numbers) { return; }\n"
    "  var product = 1u;\n"
    "  for (var i = 0u; i < power; i++) { product *= numbers[id.x]; }\n"
    "  numbers[id.x] = product;\n"
    "}\n";

/* Prints the diagnostics of a step, frees them, and ends the program if the step failed. */
static void check_step(sheen_status status, sheen_diagnostics* diagnostics) {
  char* text = NULL;
  if (sheen_diagnostics_render(diagnostics, false, &text) == SHEEN_OK) fputs(text, stderr);
  sheen_string_free(text);
  sheen_diagnostics_free(diagnostics);
  if (status != SHEEN_OK) exit(1);
}

static void check(VkResult result) {
  if (result >= VK_SUCCESS) return;
  fprintf(stderr, "Vulkan gave the error %d\n", result);
  exit(1);
}

static VkShaderModule compile(VkDevice device) {
  sheen_options* options = sheen_options_new();
  sheen_module* module = NULL;
  sheen_spirv* spirv = NULL;
  sheen_diagnostics* diagnostics = NULL;
  sheen_spirv_info info;

  sheen_status status = sheen_compile(kSource, strlen(kSource), NULL, &module, &diagnostics);
  check_step(status, diagnostics);
  check_step(sheen_options_add_override(options, "power", 3), NULL);
  status = sheen_module_to_spirv(module, options, &spirv, &diagnostics);
  check_step(status, diagnostics);
  check_step(sheen_spirv_get(spirv, 0, &info), NULL);

  const VkShaderModuleCreateInfo code = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                         .codeSize = info.word_count * sizeof *info.words,
                                         .pCode = info.words};
  VkShaderModule shader;
  check(vkCreateShaderModule(device, &code, NULL, &shader));
  sheen_spirv_free(spirv);
  sheen_options_free(options);
  sheen_module_free(module);
  return shader;
}

typedef struct {
  VkPhysicalDevice physical;
  VkDevice device;
  uint32_t family; /* Of a queue that computes. */
} Gpu;

/* The shader needs no feature of the device. */
static Gpu open_gpu(void) {
  const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                         .apiVersion = VK_API_VERSION_1_1};
  const VkInstanceCreateInfo instance_info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                              .pApplicationInfo = &application};
  VkInstance instance;
  check(vkCreateInstance(&instance_info, NULL, &instance));
  Gpu gpu = {0};
  uint32_t count = 1;
  check(vkEnumeratePhysicalDevices(instance, &count, &gpu.physical));
  if (count == 0) check(VK_ERROR_INITIALIZATION_FAILED);

  VkQueueFamilyProperties families[16];
  count = 16;
  vkGetPhysicalDeviceQueueFamilyProperties(gpu.physical, &count, families);
  while (gpu.family + 1 < count && !(families[gpu.family].queueFlags & VK_QUEUE_COMPUTE_BIT))
    gpu.family++;
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                         .queueFamilyIndex = gpu.family,
                                         .queueCount = 1,
                                         .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                   .queueCreateInfoCount = 1,
                                   .pQueueCreateInfos = &queue};
  check(vkCreateDevice(gpu.physical, &info, NULL, &gpu.device));
  return gpu;
}

/* Makes a buffer of COUNT numbers, and returns the host's view of it. */
static uint32_t* make_buffer(Gpu gpu, VkBuffer* buffer) {
  const VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                   .size = COUNT * sizeof(uint32_t),
                                   .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  check(vkCreateBuffer(gpu.device, &info, NULL, buffer));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(gpu.device, *buffer, &needs);
  VkPhysicalDeviceMemoryProperties offered;
  vkGetPhysicalDeviceMemoryProperties(gpu.physical, &offered);

  /* Vulkan promises that there is such a type. */
  const VkFlags wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  uint32_t type = 0;
  while (!(needs.memoryTypeBits >> type & 1) ||
         (offered.memoryTypes[type].propertyFlags & wanted) != wanted)
    type++;
  const VkMemoryAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                           .allocationSize = needs.size,
                                           .memoryTypeIndex = type};
  VkDeviceMemory memory;
  void* mapped;
  check(vkAllocateMemory(gpu.device, &allocation, NULL, &memory));
  check(vkBindBufferMemory(gpu.device, *buffer, memory, 0));
  check(vkMapMemory(gpu.device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
  return mapped;
}

/* @group is the descriptor set, and @binding the binding. */
static VkDescriptorSet make_group(VkDevice device, VkBuffer buffer, VkDescriptorSetLayout* layout) {
  const VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  const VkDescriptorSetLayoutBinding binding = {0, type, 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
  const VkDescriptorSetLayoutCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
      .bindingCount = 1,
      .pBindings = &binding};
  check(vkCreateDescriptorSetLayout(device, &info, NULL, layout));

  const VkDescriptorPoolSize size = {type, 1};
  const VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                           .maxSets = 1,
                                           .poolSizeCount = 1,
                                           .pPoolSizes = &size};
  VkDescriptorSetAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                            .descriptorSetCount = 1,
                                            .pSetLayouts = layout};
  VkDescriptorSet set;
  check(vkCreateDescriptorPool(device, &pool, NULL, &allocation.descriptorPool));
  check(vkAllocateDescriptorSets(device, &allocation, &set));
  const VkDescriptorBufferInfo range = {buffer, 0, VK_WHOLE_SIZE};
  const VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = set,
                                      .descriptorCount = 1,
                                      .descriptorType = type,
                                      .pBufferInfo = &range};
  vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
  return set;
}

static void record(VkDevice device, VkBuffer buffer, VkCommandBuffer commands) {
  VkDescriptorSetLayout group_layout;
  const VkDescriptorSet group = make_group(device, buffer, &group_layout);
  const VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                             .setLayoutCount = 1,
                                             .pSetLayouts = &group_layout};
  VkComputePipelineCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .module = compile(device),
                .pName = "raise"}};
  VkPipeline pipeline;
  check(vkCreatePipelineLayout(device, &layout, NULL, &info.layout));
  check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));

  const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  const VkMemoryBarrier to_host = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                   .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                                   .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
  check(vkBeginCommandBuffer(commands, &begin));
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, info.layout, 0, 1, &group, 0,
                          NULL);
  vkCmdDispatch(commands, 1, 1, 1);
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &to_host, 0, NULL, 0, NULL);
  check(vkEndCommandBuffer(commands));
}

static void run(Gpu gpu, VkBuffer buffer) {
  const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                        .queueFamilyIndex = gpu.family};
  VkCommandBufferAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandBufferCount = 1};
  VkCommandBuffer commands;
  check(vkCreateCommandPool(gpu.device, &pool, NULL, &allocation.commandPool));
  check(vkAllocateCommandBuffers(gpu.device, &allocation, &commands));
  record(gpu.device, buffer, commands);

  const VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                               .commandBufferCount = 1,
                               .pCommandBuffers = &commands};
  VkQueue queue;
  vkGetDeviceQueue(gpu.device, gpu.family, 0, &queue);
  check(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
  check(vkQueueWaitIdle(queue));
}

int main(void) {
  const Gpu gpu = open_gpu();
  VkBuffer buffer;
  uint32_t* numbers = make_buffer(gpu, &buffer);
  for (uint32_t i = 0; i < COUNT; i++) numbers[i] = i;
  run(gpu, buffer);
  for (uint32_t i = 0; i < COUNT; i++) printf("%u cubed is %u\n", i, numbers[i]);
  return 0;
}
