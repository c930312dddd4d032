# Finds the JDK and both Julias, and prints the variables that test.cmd needs.
. "$PSScriptRoot\common.ps1"

function Get-Julia([string] $Series) {
    $found = Get-Item "$env:USERPROFILE\.julia\juliaup\julia-$Series.*\bin\julia.exe",
        "$env:LOCALAPPDATA\Programs\Julia-$Series.*\bin\julia.exe" -ErrorAction Ignore | Select-Object -First 1
    if (-not $found) {
        Stop-Launch "The tests need Julia $Series. Install juliaup from https://julialang.org/install/ and run: juliaup add $Series"
    }
    $found.FullName
}

"JAVA_HOME=$(Get-Jdk)"
if (-not (Get-Command julia.exe -ErrorAction Ignore)) { "PERFCHECKER_JULIA_FOLDER=$(Split-Path (Get-Julia '1.12'))" }
if (-not $env:PERFCHECKER_TEST_OLDEST_JULIA) { "PERFCHECKER_TEST_OLDEST_JULIA=$(Get-Julia '1.10')" }
'PERFCHECKER_READY=yes'
