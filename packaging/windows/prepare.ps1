# Builds the app if it is stale, as scripts/build.sh does, and prints the variables that perfchecker.cmd needs.
. "$PSScriptRoot\common.ps1"
$Builds = "$Checkout\.build"
$Jdk = Get-Jdk

# The paths, from $Root, of all that goes into a build.
function Get-Sources([string] $Root) {
    Push-Location -LiteralPath $Root
    try {
        $folders = Get-Item .mvn, *\src\main
        $files = Get-Item pom.xml, mvnw.cmd, *\pom.xml, packaging\jvm.options, packaging\logging.properties
        $files + ($folders | Get-ChildItem -Recurse -File) | ForEach-Object { $_.FullName.Substring($Root.Length + 1) } | Sort-Object
    } finally { Pop-Location }
}

function Get-BuildName([string] $Root) {
    $sha = [Security.Cryptography.SHA256]::Create()
    $listing = Get-Sources $Root | ForEach-Object {
        $_ + [Convert]::ToBase64String($sha.ComputeHash([IO.File]::ReadAllBytes("$Root\$_")))
    }
    $text = $Jdk + [IO.File]::ReadAllText("$Jdk\release") + ($listing -join "`n")
    'app-' + [BitConverter]::ToUInt32($sha.ComputeHash([Text.Encoding]::UTF8.GetBytes($text)), 0)
}

function Copy-Sources([string] $Copy) {
    if (Test-Path -LiteralPath $Copy) { Remove-Item -LiteralPath $Copy -Recurse -Force }
    foreach ($path in Get-Sources $Checkout) {
        [void][IO.Directory]::CreateDirectory((Split-Path "$Copy\$path"))
        [IO.File]::Copy("$Checkout\$path", "$Copy\$path")
    }
}

function New-Build([string] $Copy, [string] $Build) {
    Write-Notice 'Building the app. The first build also downloads its libraries.'
    $env:JAVA_HOME = $Jdk
    Push-Location -LiteralPath $Copy
    $log = Invoke-Captured "$Copy\mvnw.cmd" @('-B', '-q', '-DskipTests', '-pl', 'packaging', '-am', 'package')
    Pop-Location
    if ($LASTEXITCODE -ne 0) { Stop-Launch "$($log -join "`n")`nThe build failed." }
    if (Test-Path -LiteralPath $Build) { Remove-Item -LiteralPath $Build -Recurse -Force }
    [void][IO.Directory]::CreateDirectory($Build)
    foreach ($part in 'target\lib', 'jvm.options', 'logging.properties') {
        Move-Item -LiteralPath "$Copy\packaging\$part" -Destination $Build
    }
    $training = @('-cp', "$Copy\packaging\target\classes", 'perfchecker.packaging.StartCaches', $Build, "$Copy\training")
    Invoke-Captured "$Jdk\bin\java.exe" $training | Set-Content -LiteralPath "$Build\training.log"
    [IO.File]::WriteAllText("$Build\ready", '')
}

# Keeps the newest builds, and those that are running: Windows refuses to rename their folders.
function Remove-OldBuilds {
    $all = Get-ChildItem -LiteralPath $Builds -Directory -Filter 'app-*' | Sort-Object LastWriteTime -Descending
    foreach ($old in $all | Select-Object -Skip 3) {
        try { [IO.Directory]::Move($old.FullName, "$Builds\removed") } catch { continue }
        Remove-Item -LiteralPath "$Builds\removed" -Recurse -Force
    }
}

$name = Get-BuildName $Checkout
if (-not (Test-Path -LiteralPath "$Builds\$name\ready")) {
    $name = Invoke-Locked "$Builds\windows.lock" {
        Copy-Sources "$Builds\sources"
        $copied = Get-BuildName "$Builds\sources"
        if (-not (Test-Path -LiteralPath "$Builds\$copied\ready")) {
            New-Build "$Builds\sources" "$Builds\$copied"
            Remove-OldBuilds
        }
        Remove-Item -LiteralPath "$Builds\sources" -Recurse -Force
        $copied
    }
}

if ([Console]::IsErrorRedirected) {
    'PERFCHECKER_TERMINAL=-Dperfchecker.stderrIsTerminal=false'
} else {
    "PERFCHECKER_TERMINAL=-Dperfchecker.stderrIsTerminal=true -Dperfchecker.columns=$([Console]::WindowWidth)"
}
"PERFCHECKER_BUILD=$name"
"PERFCHECKER_JAVA=$Jdk\bin\java.exe"
