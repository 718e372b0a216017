; The set-up program for Windows. windows.py defines NAME, VERSION, APP, ICON and PROGRAM.
; It installs for one user, and so needs no administrator. The player's data lies elsewhere.

; Debian's NSIS can make a 64-bit program, which a Wine without its 32-bit half can run.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "${NAME}"
OutFile "${PROGRAM}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"

!define GAME "$INSTDIR\${NAME}.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_WELCOMEPAGE_TEXT "This installs ${NAME} ${VERSION} and adds it to your Start menu.$\r$\n$\r$\nIf you have an earlier version, it is replaced. Your matches and settings are kept."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your matches and settings are kept."
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; The program goes first. If it is running it cannot, and then nothing has been touched.
!macro RemoveTheApp
  try:
    ClearErrors
    Delete "${GAME}"
    IfErrors 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Please close ${NAME} first." /SD IDCANCEL IDRETRY try
    Abort
  removed:
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveTheApp
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}" "" "${GAME}" 0
  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheApp
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
