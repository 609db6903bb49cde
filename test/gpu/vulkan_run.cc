// Runs jobs on the first Vulkan device, as docs/spirv.md tells a host to, and with no robustness.
// Each line of the input is a job, which job.mjs describes. Each line of the output has the words
// of that job's resources, or null if a guard byte beside a buffer has changed.

#include <vulkan/vulkan.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "nlohmann/json.hpp"

namespace vulkan_run {
namespace {

using Json = nlohmann::json;
using Words = std::vector<uint32_t>;

constexpr size_t kGuardWords = 1024;  // On each side of a buffer.
constexpr uint32_t kGuard = 0x5a5a5a5a;

void Must(VkResult result) {
  if (result == VK_SUCCESS) return;
  std::cerr << "Vulkan gave the error " << result << '\n';
  std::exit(1);
}

// A Vulkan structure with only its type set.
template <typename Info>
Info Blank(VkStructureType type) {
  Info info{};
  info.sType = type;
  return info;
}

VkDevice OpenDevice() {
  auto application = Blank<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
  application.apiVersion = VK_API_VERSION_1_3;
  auto instance_info = Blank<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
  instance_info.pApplicationInfo = &application;
  VkInstance instance = nullptr;
  Must(vkCreateInstance(&instance_info, nullptr, &instance));
  uint32_t count = 1;
  VkPhysicalDevice physical = nullptr;
  Must(vkEnumeratePhysicalDevices(instance, &count, &physical));

  auto v13 = Blank<VkPhysicalDeviceVulkan13Features>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
  auto v12 = Blank<VkPhysicalDeviceVulkan12Features>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
  auto v11 = Blank<VkPhysicalDeviceVulkan11Features>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
  auto all = Blank<VkPhysicalDeviceFeatures2>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2);
  all.pNext = &v11;
  v11.pNext = &v12;
  v12.pNext = &v13;
  vkGetPhysicalDeviceFeatures2(physical, &all);
  all.features.robustBufferAccess = v13.robustImageAccess = VK_FALSE;

  const float priority = 1;
  auto queue = Blank<VkDeviceQueueCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO);
  queue.queueCount = 1;
  queue.pQueuePriorities = &priority;
  auto info = Blank<VkDeviceCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO);
  info.pNext = &all;
  info.queueCreateInfoCount = 1;
  info.pQueueCreateInfos = &queue;
  VkDevice device = nullptr;
  Must(vkCreateDevice(physical, &info, nullptr, &device));
  return device;
}

struct Format {
  VkFormat format;
  uint32_t bytes;
};

Format FormatOf(const Json& texture) {
  static const std::map<std::string, Format> kFormats = {
      {"rgba8unorm", {VK_FORMAT_R8G8B8A8_UNORM, 4}},
      {"rgba8sint", {VK_FORMAT_R8G8B8A8_SINT, 4}},
      {"rgba8uint", {VK_FORMAT_R8G8B8A8_UINT, 4}},
      {"bgra8unorm", {VK_FORMAT_B8G8R8A8_UNORM, 4}},
      {"r32float", {VK_FORMAT_R32_SFLOAT, 4}},
      {"r32sint", {VK_FORMAT_R32_SINT, 4}},
      {"r32uint", {VK_FORMAT_R32_UINT, 4}},
      {"rgba32float", {VK_FORMAT_R32G32B32A32_SFLOAT, 16}},
      {"depth16unorm", {VK_FORMAT_D16_UNORM, 2}},
  };
  return kFormats.at(texture.at("format"));
}

struct Resource {
  bool is_depth() const { return range.aspectMask == VK_IMAGE_ASPECT_DEPTH_BIT; }

  VkDescriptorType type = VK_DESCRIPTOR_TYPE_SAMPLER;
  VkDescriptorBufferInfo buffer = {};  // A texture's holds its texels on their way in and out.
  uint32_t* mapped = nullptr;          // With the guards.
  VkDescriptorImageInfo binding = {};
  VkImage image = nullptr;
  VkFormat format = VK_FORMAT_UNDEFINED;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  VkExtent3D extent = {};
  VkImageSubresourceRange range = {};
  std::vector<VkBufferImageCopy> levels;
};

class Job {
 public:
  explicit Job(VkDevice device) : device_(device) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() {
    std::for_each(clean_ups_.rbegin(), clean_ups_.rend(), [](const auto& step) { step(); });
  }

  Json Run(const Json& job) {
    StartCommands();
    for (const Json& resource : job.at("resources")) AddResource(resource);
    for (const Json& pass : job.at("passes")) {
      Synchronize();
      AddPass(pass);
    }
    Synchronize();
    for (const Resource& it : resources_) {
      if (it.levels.empty()) continue;
      vkCmdCopyImageToBuffer(commands_, it.image, VK_IMAGE_LAYOUT_GENERAL, it.buffer.buffer,
                             it.levels.size(), it.levels.data());
    }
    Submit();
    return Results();
  }

 private:
  template <typename Info, typename Handle>
  Handle Create(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
    Handle handle = nullptr;
    Must(create(device_, &info, nullptr, &handle));
    clean_ups_.emplace_back([this, destroy, handle] { destroy(device_, handle, nullptr); });
    return handle;
  }

  void StartCommands() {
    auto info = Blank<VkCommandBufferAllocateInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO);
    info.commandPool =
        Create(vkCreateCommandPool, vkDestroyCommandPool,
               Blank<VkCommandPoolCreateInfo>(VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO));
    info.commandBufferCount = 1;
    Must(vkAllocateCommandBuffers(device_, &info, &commands_));
    const auto begin = Blank<VkCommandBufferBeginInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO);
    Must(vkBeginCommandBuffer(commands_, &begin));
  }

  void Synchronize() {
    auto barrier = Blank<VkMemoryBarrier>(VK_STRUCTURE_TYPE_MEMORY_BARRIER);
    barrier.srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT;
    barrier.dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;
    vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 1, &barrier, 0, nullptr, 0,
                         nullptr);
  }

  void Submit() {
    Must(vkEndCommandBuffer(commands_));
    VkQueue queue = nullptr;
    vkGetDeviceQueue(device_, 0, 0, &queue);
    auto submit = Blank<VkSubmitInfo>(VK_STRUCTURE_TYPE_SUBMIT_INFO);
    submit.commandBufferCount = 1;
    submit.pCommandBuffers = &commands_;
    Must(vkQueueSubmit(queue, 1, &submit, nullptr));
    Must(vkQueueWaitIdle(queue));
  }

  Json Results() const {
    Json results = Json::array();
    for (const Resource& it : resources_) {
      if (it.mapped == nullptr) {
        results.push_back(Words());
        continue;
      }
      const uint32_t* start = it.mapped + kGuardWords;
      const uint32_t* end = start + it.buffer.range / 4;
      for (const uint32_t* guard : {start - kGuardWords, end}) {
        if (Words(guard, guard + kGuardWords) != Words(kGuardWords, kGuard)) return nullptr;
      }
      results.push_back(Words(start, end));
    }
    return results;
  }

  // Lavapipe has one type of memory, which the host can see.
  VkDeviceMemory Allocate(const VkMemoryRequirements& needs) {
    auto info = Blank<VkMemoryAllocateInfo>(VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO);
    info.allocationSize = needs.size;
    return Create(vkAllocateMemory, vkFreeMemory, info);
  }

  void AddResource(const Json& description) {
    Resource& resource = resources_.emplace_back();
    const std::string kind = description.at("kind");
    if (description.contains("words")) AddBuffer(resource, description["words"]);
    if (kind == "uniform") resource.type = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    if (kind == "storage") resource.type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    if (kind == "texture") AddTexture(resource, description);
    if (kind == "sampler") AddSampler(resource, description);
  }

  void AddBuffer(Resource& resource, const Words& words) {
    auto info = Blank<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
    info.size = (words.size() + 2 * kGuardWords) * 4;
    info.usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                 VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                 VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    VkBuffer buffer = Create(vkCreateBuffer, vkDestroyBuffer, info);
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device_, buffer, &needs);
    VkDeviceMemory memory = Allocate(needs);
    Must(vkBindBufferMemory(device_, buffer, memory, 0));
    Must(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0,
                     reinterpret_cast<void**>(&resource.mapped)));
    std::fill_n(resource.mapped, info.size / 4, kGuard);
    std::ranges::copy(words, resource.mapped + kGuardWords);
    resource.buffer = {buffer, kGuardWords * 4, words.size() * 4};
  }

  void AddSampler(Resource& resource, const Json& description) {
    auto info = Blank<VkSamplerCreateInfo>(VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO);
    if (description.value("isLinear", false)) {
      info.magFilter = info.minFilter = VK_FILTER_LINEAR;
      info.mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR;
    }
    info.compareEnable = description.value("compares", false) ? VK_TRUE : VK_FALSE;
    info.compareOp = VK_COMPARE_OP_LESS;
    info.maxLod = 32;
    resource.binding.sampler = Create(vkCreateSampler, vkDestroySampler, info);
  }

  void AddTexture(Resource& resource, const Json& description) {
    static const std::map<std::string, VkImageViewType> kViews = {
        {"1d", VK_IMAGE_VIEW_TYPE_1D},     {"2d", VK_IMAGE_VIEW_TYPE_2D},
        {"3d", VK_IMAGE_VIEW_TYPE_3D},     {"2d-array", VK_IMAGE_VIEW_TYPE_2D_ARRAY},
        {"cube", VK_IMAGE_VIEW_TYPE_CUBE}, {"cube-array", VK_IMAGE_VIEW_TYPE_CUBE_ARRAY}};
    const std::string dimension = description.at("dimension");
    const Words size = description.at("size");
    const bool is_3d = dimension == "3d";
    const bool is_storage = description.value("isStorage", false);
    resource.type =
        is_storage ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    resource.format = FormatOf(description).format;
    resource.samples = description.value("samples", VK_SAMPLE_COUNT_1_BIT);
    resource.extent = {size[0], size[1], is_3d ? size[2] : 1};
    resource.range.aspectMask = resource.format == VK_FORMAT_D16_UNORM ? VK_IMAGE_ASPECT_DEPTH_BIT
                                                                       : VK_IMAGE_ASPECT_COLOR_BIT;
    resource.range.levelCount = description.value("levels", 1U);
    resource.range.layerCount = is_3d ? 1 : size[2];

    auto info = Blank<VkImageCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO);
    info.flags = dimension.starts_with("cube") ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0;
    info.imageType = is_3d ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
    if (dimension == "1d") info.imageType = VK_IMAGE_TYPE_1D;
    info.format = resource.format;
    info.extent = resource.extent;
    info.mipLevels = resource.range.levelCount;
    info.arrayLayers = resource.range.layerCount;
    info.samples = resource.samples;
    info.usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                 (is_storage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT) |
                 (resource.is_depth() ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                      : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    resource.image = Create(vkCreateImage, vkDestroyImage, info);
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device_, resource.image, &needs);
    Must(vkBindImageMemory(device_, resource.image, Allocate(needs), 0));

    auto view = Blank<VkImageViewCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO);
    view.image = resource.image;
    view.viewType = kViews.at(dimension);
    view.format = resource.format;
    view.subresourceRange = resource.range;
    resource.binding.imageView = Create(vkCreateImageView, vkDestroyImageView, view);
    resource.binding.imageLayout = VK_IMAGE_LAYOUT_GENERAL;
    FillTexture(resource, FormatOf(description).bytes);
  }

  void FillTexture(Resource& it, uint32_t texel_bytes) {
    auto barrier = Blank<VkImageMemoryBarrier>(VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER);
    barrier.dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT;
    barrier.newLayout = VK_IMAGE_LAYOUT_GENERAL;
    barrier.image = it.image;
    barrier.subresourceRange = it.range;
    vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                         VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0, nullptr, 1, &barrier);
    if (it.mapped == nullptr) return;
    VkDeviceSize offset = it.buffer.offset;
    for (uint32_t level = 0; level < it.range.levelCount; ++level) {
      const auto halved = [&](uint32_t size) { return std::max(size >> level, 1U); };
      const VkExtent3D extent = {halved(it.extent.width), halved(it.extent.height),
                                 halved(it.extent.depth)};
      it.levels.push_back(
          {offset, 0, 0, {it.range.aspectMask, level, 0, it.range.layerCount}, {}, extent});
      offset += VkDeviceSize{texel_bytes} * extent.width * extent.height * extent.depth *
                it.range.layerCount;
    }
    vkCmdCopyBufferToImage(commands_, it.buffer.buffer, it.image, VK_IMAGE_LAYOUT_GENERAL,
                           it.levels.size(), it.levels.data());
  }

  void AddPass(const Json& pass) {
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    for (const Json& module : pass.at("modules")) stages.push_back(Stage(module));
    if (stages[0].stage != VK_SHADER_STAGE_COMPUTE_BIT) return Draw(pass, stages);
    auto info = Blank<VkComputePipelineCreateInfo>(VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO);
    info.stage = stages[0];
    info.layout = Bind(pass, VK_PIPELINE_BIND_POINT_COMPUTE);
    UsePipeline(VK_PIPELINE_BIND_POINT_COMPUTE, vkCreateComputePipelines, info);
    vkCmdDispatch(commands_, 1, 1, 1);
  }

  VkPipelineShaderStageCreateInfo Stage(const Json& module) {
    static const std::map<std::string, VkShaderStageFlagBits> kStages = {
        {"vertex", VK_SHADER_STAGE_VERTEX_BIT},
        {"fragment", VK_SHADER_STAGE_FRAGMENT_BIT},
        {"compute", VK_SHADER_STAGE_COMPUTE_BIT}};
    const Words words = module.at("words");
    auto code = Blank<VkShaderModuleCreateInfo>(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
    code.codeSize = words.size() * 4;
    code.pCode = words.data();
    auto info =
        Blank<VkPipelineShaderStageCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO);
    info.stage = kStages.at(module.at("stage"));
    info.module = Create(vkCreateShaderModule, vkDestroyShaderModule, code);
    info.pName = module.at("entry").get_ref<const std::string&>().c_str();
    return info;
  }

  template <typename Make, typename Info>
  void UsePipeline(VkPipelineBindPoint point, Make make, const Info& info) {
    VkPipeline pipeline = nullptr;
    Must(make(device_, nullptr, 1, &info, nullptr, &pipeline));
    clean_ups_.emplace_back([this, pipeline] { vkDestroyPipeline(device_, pipeline, nullptr); });
    vkCmdBindPipeline(commands_, point, pipeline);
  }

  VkPipelineLayout Bind(const Json& pass, VkPipelineBindPoint point) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    std::vector<VkDescriptorPoolSize> sizes;
    for (const uint32_t i : pass.value("bindings", Words())) {
      bindings.push_back({i, resources_[i].type, 1, VK_SHADER_STAGE_ALL, nullptr});
      sizes.push_back({resources_[i].type, 1});
    }
    auto set_info =
        Blank<VkDescriptorSetLayoutCreateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
    set_info.bindingCount = bindings.size();
    set_info.pBindings = bindings.data();
    VkDescriptorSetLayout set_layout =
        Create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout, set_info);
    const Words immediates = pass.value("immediates", Words(1));
    const VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0,
                                       static_cast<uint32_t>(immediates.size() * 4)};
    auto info = Blank<VkPipelineLayoutCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
    info.setLayoutCount = info.pushConstantRangeCount = 1;
    info.pSetLayouts = &set_layout;
    info.pPushConstantRanges = &range;
    VkPipelineLayout layout = Create(vkCreatePipelineLayout, vkDestroyPipelineLayout, info);
    vkCmdPushConstants(commands_, layout, range.stageFlags, 0, range.size, immediates.data());

    auto pool = Blank<VkDescriptorPoolCreateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO);
    pool.maxSets = 1;
    pool.poolSizeCount = sizes.size();
    pool.pPoolSizes = sizes.data();
    auto allocation =
        Blank<VkDescriptorSetAllocateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO);
    allocation.descriptorPool = Create(vkCreateDescriptorPool, vkDestroyDescriptorPool, pool);
    allocation.descriptorSetCount = 1;
    allocation.pSetLayouts = &set_layout;
    VkDescriptorSet set = nullptr;
    Must(vkAllocateDescriptorSets(device_, &allocation, &set));
    for (const VkDescriptorSetLayoutBinding& binding : bindings) {
      auto write = Blank<VkWriteDescriptorSet>(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET);
      write.dstSet = set;
      write.dstBinding = binding.binding;
      write.descriptorCount = 1;
      write.descriptorType = binding.descriptorType;
      write.pImageInfo = &resources_[binding.binding].binding;
      write.pBufferInfo = &resources_[binding.binding].buffer;
      vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
    }
    vkCmdBindDescriptorSets(commands_, point, layout, 0, 1, &set, 0, nullptr);
    return layout;
  }

  void Draw(const Json& pass, const std::vector<VkPipelineShaderStageCreateInfo>& stages) {
    const Resource& color = resources_[pass.at("color")];
    const Resource* depth = pass.contains("depth") ? &resources_[pass["depth"]] : nullptr;
    const VkRect2D area = {{}, {color.extent.width, color.extent.height}};
    const VkRenderingAttachmentInfo color_target = Attachment(color, {.color = {{0, 0, 0, 0}}});
    const VkRenderingAttachmentInfo depth_target =
        Attachment(depth != nullptr ? *depth : color, {.depthStencil = {1, 0}});
    auto rendering = Blank<VkRenderingInfo>(VK_STRUCTURE_TYPE_RENDERING_INFO);
    rendering.renderArea = area;
    rendering.layerCount = rendering.colorAttachmentCount = 1;
    rendering.pColorAttachments = &color_target;
    rendering.pDepthAttachment = depth != nullptr ? &depth_target : nullptr;
    vkCmdBeginRendering(commands_, &rendering);
    UseRenderPipeline(pass, stages, area, color, depth);
    if (pass.contains("attribute")) {
      const VkDescriptorBufferInfo& vertices = resources_[pass["attribute"]].buffer;
      vkCmdBindVertexBuffers(commands_, 0, 1, &vertices.buffer, &vertices.offset);
    }
    const Words counts = pass.at("draw");
    vkCmdDraw(commands_, counts[0], counts[1], counts[2], counts[3]);
    vkCmdEndRendering(commands_);
  }

  static VkRenderingAttachmentInfo Attachment(const Resource& target, VkClearValue cleared) {
    auto info = Blank<VkRenderingAttachmentInfo>(VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO);
    info.imageView = target.binding.imageView;
    info.imageLayout = VK_IMAGE_LAYOUT_GENERAL;
    info.loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR;
    info.clearValue = cleared;
    return info;
  }

  void UseRenderPipeline(const Json& pass,
                         const std::vector<VkPipelineShaderStageCreateInfo>& stages,
                         const VkRect2D& area, const Resource& color, const Resource* depth) {
    const VkVertexInputBindingDescription stream = {0, 16, VK_VERTEX_INPUT_RATE_VERTEX};
    const VkVertexInputAttributeDescription attribute = {0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, 0};
    auto input = Blank<VkPipelineVertexInputStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO);
    input.vertexBindingDescriptionCount = input.vertexAttributeDescriptionCount =
        pass.count("attribute");
    input.pVertexBindingDescriptions = &stream;
    input.pVertexAttributeDescriptions = &attribute;
    auto assembly = Blank<VkPipelineInputAssemblyStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO);
    assembly.topology = pass.value("drawsPoints", false) ? VK_PRIMITIVE_TOPOLOGY_POINT_LIST
                                                         : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;

    // The height is negative, so that y points up as it does in WebGPU.
    const auto height = static_cast<float>(area.extent.height);
    const VkViewport viewport = {0, height, static_cast<float>(area.extent.width), -height, 0, 1};
    auto view = Blank<VkPipelineViewportStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO);
    view.viewportCount = view.scissorCount = 1;
    view.pViewports = &viewport;
    view.pScissors = &area;
    auto raster = Blank<VkPipelineRasterizationStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO);
    raster.lineWidth = 1;
    auto samples = Blank<VkPipelineMultisampleStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO);
    samples.rasterizationSamples = color.samples;
    auto test = Blank<VkPipelineDepthStencilStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO);
    test.depthTestEnable = test.depthWriteEnable = depth != nullptr ? VK_TRUE : VK_FALSE;
    test.depthCompareOp = VK_COMPARE_OP_LESS_OR_EQUAL;

    VkPipelineColorBlendAttachmentState mix = {};
    mix.blendEnable = pass.value("blendsTwoSources", false) ? VK_TRUE : VK_FALSE;
    mix.srcColorBlendFactor = mix.srcAlphaBlendFactor = VK_BLEND_FACTOR_SRC1_COLOR;
    mix.dstColorBlendFactor = mix.dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC1_ALPHA;
    mix.colorWriteMask = 0xf;
    auto blend = Blank<VkPipelineColorBlendStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO);
    blend.attachmentCount = 1;
    blend.pAttachments = &mix;
    auto formats =
        Blank<VkPipelineRenderingCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO);
    formats.colorAttachmentCount = 1;
    formats.pColorAttachmentFormats = &color.format;
    formats.depthAttachmentFormat = depth != nullptr ? depth->format : VK_FORMAT_UNDEFINED;

    auto info =
        Blank<VkGraphicsPipelineCreateInfo>(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO);
    info.pNext = &formats;
    info.stageCount = stages.size();
    info.pStages = stages.data();
    info.pVertexInputState = &input;
    info.pInputAssemblyState = &assembly;
    info.pViewportState = &view;
    info.pRasterizationState = &raster;
    info.pMultisampleState = &samples;
    info.pDepthStencilState = &test;
    info.pColorBlendState = &blend;
    info.layout = Bind(pass, VK_PIPELINE_BIND_POINT_GRAPHICS);
    UsePipeline(VK_PIPELINE_BIND_POINT_GRAPHICS, vkCreateGraphicsPipelines, info);
  }

  VkDevice device_;
  VkCommandBuffer commands_ = nullptr;
  std::vector<Resource> resources_;
  std::vector<std::function<void()>> clean_ups_;
};

}  // namespace
}  // namespace vulkan_run

int main() try {
  VkDevice device = vulkan_run::OpenDevice();
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << vulkan_run::Job(device).Run(nlohmann::json::parse(line)) << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
