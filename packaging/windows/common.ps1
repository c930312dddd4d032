# Messages, locks and the JDK, for Windows PowerShell 5.1. Standard output is kept for NAME=VALUE lines.
$ErrorActionPreference = 'Stop'
$Checkout = Split-Path (Split-Path $PSScriptRoot)
$JdkVersion = '25.0.2'

function Write-Notice([string] $Text) {
    [Console]::Error.WriteLine("perfchecker: $Text")
}

function Stop-Launch([string] $Text) {
    Write-Notice $Text
    exit 2
}

# Runs a program and returns its output, which PowerShell would else take for errors where it is on stderr.
function Invoke-Captured([string] $Program, [string[]] $Arguments) {
    $ErrorActionPreference = 'Continue'
    & $Program @Arguments 2>&1 | ForEach-Object { "$_" }
}

# Runs $Action while holding $File open, which no other process can do at the same time.
function Invoke-Locked([string] $File, [scriptblock] $Action) {
    [void][IO.Directory]::CreateDirectory((Split-Path $File))
    $held = $null
    while (-not $held) {
        try { $held = [IO.File]::Open($File, 'OpenOrCreate', 'ReadWrite', 'None') }
        catch [IO.IOException] { Start-Sleep -Milliseconds 200 }
    }
    try { & $Action } finally { $held.Dispose() }
}

function Test-Jdk([string] $Folder) {
    $Folder -and (Test-Path -LiteralPath "$Folder\bin\javac.exe") -and (Test-Path -LiteralPath "$Folder\release") -and
        (Select-String -LiteralPath "$Folder\release" -Pattern '^JAVA_VERSION="25[."]' -Quiet)
}

function Get-Jdk {
    $onPath = Get-Command javac.exe -All -ErrorAction Ignore | ForEach-Object { Split-Path (Split-Path $_.Source) }
    $usual = Get-Item "$env:ProgramFiles\*\*jdk*", "$env:USERPROFILE\.jdks\*" -ErrorAction Ignore | ForEach-Object FullName
    $found = @($env:JAVA_HOME) + $onPath + $usual | Where-Object { Test-Jdk $_ } | Select-Object -First 1
    if ($found) { $found } else { Install-Jdk }
}

function Install-Jdk {
    $tools = if ($env:PERFCHECKER_TOOLS) { $env:PERFCHECKER_TOOLS } else { "$env:LOCALAPPDATA\perfchecker-workbench\tools" }
    $prefix = "$tools\openjdk-$JdkVersion"
    $advice = 'Run: winget install EclipseAdoptium.Temurin.25.JDK'
    Invoke-Locked "$prefix.lock" {
        if (Test-Path -LiteralPath "$prefix\.installed") { return }
        $installer = Get-Command micromamba, mamba, conda -CommandType Application -ErrorAction Ignore | Select-Object -First 1
        if (-not $installer) { Stop-Launch "Found no JDK 25, and no micromamba, mamba or conda to install it with. $advice" }
        Write-Notice "Installing openjdk $JdkVersion from conda-forge into $prefix."
        if (Test-Path -LiteralPath $prefix) { Remove-Item -LiteralPath $prefix -Recurse -Force }
        $log = Invoke-Captured $installer.Source @(
            'create', '--yes', '--quiet', '--prefix', $prefix, '--override-channels', '-c', 'conda-forge', "openjdk=$JdkVersion")
        if ($LASTEXITCODE -ne 0) { Stop-Launch "$($log -join "`n")`nInstalling the JDK failed. $advice" }
        [IO.File]::WriteAllText("$prefix\.installed", '')
    }
    "$prefix\Library\lib\jvm"
}
