// The GPU Teaching Kit's later name for libwb.
#pragma once
#include <helpers/wb.h>

#define gpuTKBool wbBool
#define gpuTKReal_t wbReal_t
#define gpuTKTrue wbTrue
#define gpuTKFalse wbFalse
#define gpuTKAssert wbAssert
#define gpuTKMalloc wbMalloc
#define gpuTKFree wbFree
#define gpuTKNewArray wbNewArray
#define gpuTKDelete wbDelete
#define gpuTKLog wbLog
#define gpuTKTime_start wbTime_start
#define gpuTKTime_stop wbTime_stop
#define gpuTKArg_t wbArg_t
#define gpuTKArg_read wbArg_read
#define gpuTKArg_getInputFile wbArg_getInputFile
#define gpuTKArg_getInputCount wbArg_getInputCount
#define gpuTKArg_getOutputFile wbArg_getOutputFile
#define gpuTKArg_getExpectedOutputFile wbArg_getExpectedOutputFile
#define gpuTKArg_getType wbArg_getType
#define gpuTKImage_t wbImage_t
#define gpuTKImage_new wbImage_new
#define gpuTKImage_delete wbImage_delete
#define gpuTKImage_channels wbImage_channels
#define gpuTKImage_getWidth wbImage_getWidth
#define gpuTKImage_getHeight wbImage_getHeight
#define gpuTKImage_getChannels wbImage_getChannels
#define gpuTKImage_getPitch wbImage_getPitch
#define gpuTKImage_getData wbImage_getData
#define gpuTKImage_setData wbImage_setData
#define gpuTKImport wbImport
#define gpuTKImport_flag wbImport_flag
#define gpuTKExport wbExport
#define gpuTKPPM_import wbPPM_import
#define gpuTKPPM_export wbPPM_export
#define gpuTKSolution wbSolution
