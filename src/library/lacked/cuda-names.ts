/** Families of names that we lack whole. Each pattern is narrow enough to leave a misspelt `cudaMaloc` alone. */
export const NAME_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^thrust(?:::|$)/, "Thrust"],
  [/^cub(?:::|$)/, "CUB"],
  [/^cuda::/, "libcu++"],
  [/^(?:nvcuda|wmma)(?:::|$)/, "WMMA"],
  [/^(?:cublas[A-Z]|CUBLAS_)/, "cuBLAS"],
  [/^(?:curand(?:[A-Z_]|$)|CURAND_)/, "cuRAND"],
  [/^(?:cufft[A-Z]|CUFFT_)/, "cuFFT"],
  [/^omp_[gs]et_/, "OpenMP"],
  [/^pthread_/, "host threads"],
  [/^(?:surf(?:[12]D|3D|Cubemap)(?:Layered)?(?:read|write)|cuda\w*Surface\w*|cudaBoundaryMode\w+)$/, "surfaces"],
  [/^(?:tex(?:[12]D|3D|Cubemap)(?:Layered|fetch|gather)?(?:Lod|Grad)?|cuda\w*Texture\w*)$/, "textures"],
  [
    /^cuda(?:Resource(?:Desc|Type|View)|(?:Create|Get)?Channel(?:Desc|Format)|(?:Address|Filter|Read|Format)Mode|ResViewFormat)/,
    "textures",
  ],
  [/^cuda(?:Array(?:_t$|_const_t$|[A-Z]|$)|(?:Malloc|Free|Memcpy|Get)\w*Array|Mipmapped)/, "CUDA arrays"],
  [/^cuda(?:Graphics|GL|EGL)/, "graphics interoperability"],
  [/^cuda(?:\w*Graph|\w*Stream\w*Captur|UserObject|(?:Kernel|Host|Memset|Memcpy|MemAlloc)Node)/, "CUDA graphs"],
  [/^cuda\w*(?:MemPool|FromPool|MemAccess(?:Desc|Flags)|MemAllocationType)/, "memory pools"],
  [
    /^cuda(?:Jit|Kernel_t$|Function_t$|\w*GPUDirect|\w*AsyncNotification|SyncPolicy|MemHandleType)/,
    "this part of the runtime API",
  ],
  [/^cudaIpc/, "sharing between processes"],
  [/^cuda\w*External(?:Memory|Semaphore)/, "external memory"],
  [/^(?:cuda\w*Cluster|__cluster|cooperative_groups::(?:this_cluster|cluster_group))/, "thread block clusters"],
  [/^cuda(?:Launch(?:KernelEx|Config|Attribute)|GridDependency|TriggerProgrammatic)/, "extended launches"],
  [
    /^cuda(?:\w*(?:AccessPolicy|AccessProperty|PersistingL2)|Stream(?:[GS]et|Copy)Attribute|StreamAttr)/,
    "L2 cache policies",
  ],
  [/^cuda(?:LaunchDevice|GetParameterBuffer|Stream(?:TailLaunch|FireAndForget))/, "dynamic parallelism"],
  [
    /^cuda(?:Library|Logs|GetDriverEntryPoint|Mem\w+BatchAsync|Mem(?:cpy3D|RangeAttribute)|\w*P2P)/,
    "this part of the runtime API",
  ],
  [
    /^cu(?:Init$|(?:Ctx|Device|Driver|Module|Mem|Launch|Stream|Event|Func|GetError|Link|Occupancy|Pointer|Tensor)(?:[A-Z]|cpy|set))/,
    "the driver API",
  ],
  [
    /^(?:CU(?:result|device|deviceptr|context|module|function|stream|event)$|CU_[A-Z]+_|CUDA_(?:SUCCESS$|ERROR_[A-Z]+_))/,
    "the driver API",
  ],
  [/^(?:__nv_bfloat16|nv_bfloat16|__\w*bfloat16|__nv_fp\d)/, "this floating-point format"],
  [/^__v(?:abs|add|avg|cmp|hadd|max|min|neg|sad|set|sub|i[a-z]+\d?_)\w*[24](?:_relu)?$/, "SIMD intrinsics"],
  [/^__(?:pipeline_|mbarrier_|barrier_sync)/, "asynchronous copies and barriers"],
  [
    /^__(?:(?:nv_)?atomic_(?:load|store|exchange|compare|fetch|add|sub|thread)|sync_(?:\w+_and_|lock_|synchronize))/,
    "the compiler's atomic builtins",
  ],
  [/^__builtin_[a-z]/, "this compiler builtin"],
  [/^(?:__u?int128(?:_t)?|__float128|_Float\d+|_Complex)$/, "this extended number type"],
  [/^std::(?:pmr|ranges|views|execution|filesystem|this_thread|experimental)(?:::|$)/, "this part of the C++ library"],
];

/** Real names of CUDA. Those that our headers have are passed over. */
export const CUDA_NAMES = `
  cudaChooseDevice cudaInitDevice cudaSetValidDevices cudaDeviceCanAccessPeer cudaDeviceEnablePeerAccess
  cudaDeviceDisablePeerAccess cudaDeviceGetByPCIBusId cudaDeviceGetPCIBusId cudaDeviceGetCacheConfig
  cudaDeviceGetSharedMemConfig cudaDeviceSetSharedMemConfig cudaDeviceGetStreamPriorityRange cudaEventRecordWithFlags
  cudaFuncGetName cudaFuncGetParamInfo cudaFuncSetSharedMemConfig cudaGetFuncBySymbol cudaGetKernel cudaHostGetFlags
  cudaLaunchCooperativeKernel cudaLaunchHostFunc cudaLaunchKernel cudaMalloc3D cudaMemset3D cudaMemset3DAsync
  cudaPitchedPtr cudaExtent cudaPos make_cudaExtent make_cudaPos make_cudaPitchedPtr cudaMallocAsync cudaFreeAsync
  cudaMemRangeGetAttribute cudaMemRangeGetAttributes cudaMemcpyPeer cudaMemcpyPeerAsync cudaStreamAddCallback
  cudaStreamAttachMemAsync cudaStreamGetDevice cudaStreamGetId cudaOccupancyAvailableDynamicSMemPerBlock
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags cudaOccupancyMaxPotentialBlockSizeVariableSMem
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags cudaOccupancyMaxPotentialBlockSizeWithFlags
  cudaDataType cudaDataType_t cudaRoundMode
  __brkpt __fns __dp2a_hi __dp2a_lo __dp4a __nanosleep __prof_trigger __uni_sync __isGridConstant __tanhf
  __threadfence_cluster __ldca __ldcg __ldcs __ldcv __ldlu __stcg __stcs __stwb __stwt
  cyl_bessel_i0 cyl_bessel_i0f cyl_bessel_i1 cyl_bessel_i1f erfcinv erfcinvf erfcx erfcxf normcdfinv normcdfinvf
  rnorm3d rnorm3df rnorm4d rnorm4df rnormf normf sincospi sincospif fdividef
  cooperative_groups::memcpy_async cooperative_groups::wait cooperative_groups::wait_prior
  cooperative_groups::labeled_partition cooperative_groups::binary_partition cooperative_groups::invoke_one
  cooperative_groups::invoke_one_broadcast cooperative_groups::block_tile_memory cooperative_groups::this_grid
  cooperative_groups::grid_group cooperative_groups::reduce_update_async cooperative_groups::reduce_store_async`;

/** Arithmetic and comparisons on `__half`, in all their forms. */
export const HALF_INTRINSIC =
  /^__h(?:(?:add|sub|mul|fma)2?_(?:rn|sat|relu)|b?(?:eq|ne|lt|le|gt|ge)u?2(?:_mask)?|(?:eq|ne|lt|le|gt|ge)u|(?:min|max)2?_nan|cmadd)$/;

/** Intrinsics that come in a form for each rounding mode. */
export const ROUNDED_INTRINSIC =
  /^__(?:[fd](?:add|sub|mul|div|rcp|sqrt)|fmaf?|fmaf_ieee|(?:float|double|half|u?int|u?ll|u?short)2(?:float|double|half|u?int|u?ll|u?short))_r[nzud]$/;
